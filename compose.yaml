services:
  parlor:
    build: .
    env_file: .env
    environment:
      PARLOR_DATABASE: /data/parlor.sqlite3
    volumes:
      - parlor-data:/data
    init: true
    restart: unless-stopped  # deploy/entrypoint.sh adds the back-off
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  parlor-data:
