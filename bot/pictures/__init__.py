"""Pictures of tables, hands and rules. `scenes` says what to show, and `draw` draws it."""
