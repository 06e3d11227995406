-- Every option is spelled out. These were format 1's defaults.
UPDATE tables SET data = json_set(data, '$.options', json_patch(
    iif(json_extract(data, '$.game_name') = 'roach',
        '{"leftovers":"box","empty_hand":"on_lead","long_duel":false}', '{"last_die_rolls":4}'),
    json_extract(data, '$.options')))
WHERE typeof(data) = 'text' AND json_valid(data);

-- A substitute's first turn becomes a handover.
UPDATE tables SET data = json_set(data, '$.handovers', json((
    SELECT json_group_array(json_array(
        json_extract(data, '$.players[' || json_extract(value, '$[0]') || '].since'),
        json_extract(value, '$[0]'), json_extract(value, '$[1].user_id')))
    FROM json_each(data, '$.replaced'))))
WHERE CASE WHEN typeof(data) = 'text' AND json_valid(data) THEN json_array_length(data, '$.replaced') END;

-- A paused table keeps the time at which it stopped, and a full move's time for when it goes on.
-- A computer's turn gets a move's time too, since a person who takes the seat back now inherits it.
UPDATE tables SET data = json_set(data,
    '$.hidden', json(iif(json_extract(data, '$.paused') = 'locked-out', 'true', 'false')),
    '$.stopped_at', iif(json_extract(data, '$.paused') IS NULL, NULL, (SELECT value FROM meta WHERE key = 'clock')),
    '$.deadline', (SELECT value FROM meta WHERE key = 'clock') + iif(json_extract(data, '$.pace') = 'live', 90, 86400))
WHERE status = 'playing' AND CASE WHEN typeof(data) = 'text' AND json_valid(data) THEN
    json_extract(data, '$.paused') IS NOT NULL
    OR (json_extract(data, '$.ping_at') IS NULL AND json_extract(data, '$.pinged_turn') IS NULL) END;

-- `shown` becomes one state for each message, by key.
UPDATE tables SET shown = (
    SELECT json_group_object(name, json_object(
        'status', coalesce(status_, iif(message IS NULL, 'absent', 'uncertain')),
        'place', place, 'channel_id', channel, 'message_id', message, 'posts', posts + 1))
    FROM (
        SELECT 'table' AS name, iif(json_extract(shown, '$.gone'), 'unreachable', NULL) AS status_,
            'channel' AS place, channel_id AS channel, json_extract(shown, '$.message_id') AS message,
            json_extract(shown, '$.posts') AS posts
        UNION ALL SELECT 'ping:' || json_extract(shown, '$.ping_turn'), NULL, 'channel', channel_id,
            json_extract(shown, '$.ping_id'), 0 WHERE json_extract(shown, '$.ping_id')
        UNION ALL SELECT 'old:' || value, NULL, 'channel', channel_id, value, 0 FROM json_each(shown, '$.litter')
        UNION ALL SELECT 'hand:' || key, iif(json_extract(value, '$.refused'), 'unreachable', NULL), 'dm',
            json_extract(value, '$.channel_id'), json_extract(value, '$.message_id'), json_extract(value, '$.posts')
        FROM json_each(shown, '$.hands')))
WHERE typeof(shown) = 'text' AND json_valid(shown);
UPDATE tables SET redraw_at = -1 WHERE ended_at IS NULL;
