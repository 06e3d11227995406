FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY engine engine
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --uid 10001 --no-create-home parlor \
    && install -d -o parlor -m 700 /data
COPY deploy/entrypoint.sh /entrypoint.sh

USER 10001
WORKDIR /data
VOLUME /data
ENV PARLOR_DATABASE=/data/parlor.sqlite3 PYTHONUNBUFFERED=1
ENTRYPOINT ["sh", "/entrypoint.sh"]
CMD ["run"]
