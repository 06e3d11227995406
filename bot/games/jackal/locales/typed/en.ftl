## Words that people type in a placement, with a comma and a space between. Case and accents are ignored.
## A button's label must be readable too, up to its colon.

# Between a die and its card
typed-on = on, onto, to, at
typed-left = left
typed-right = right
# Skipped wherever they stand
typed-fillers = put, card
