"""When visitors and class sets were last used, for a host who wants the room back."""

from sqlite3 import Connection


def sets_last_used(db: Connection) -> dict[str, float]:
    """By code. A set is used when its teacher opens it or a pupil plays it."""
    query = """SELECT code, max(used_at, coalesce((
                   SELECT max(coalesce(finished_at, started_at)) FROM rounds
                   WHERE track IN ('class ' || code, 'practice ' || code)), 0))
               FROM class_sets"""
    return dict(db.execute(query))


def players_last_seen(db: Connection) -> dict[str, float]:
    query = """SELECT player, max(moment) FROM (
                   SELECT player, seen_at AS moment FROM players
                   UNION ALL SELECT player, coalesce(finished_at, started_at) FROM rounds
                   UNION ALL SELECT player, reviewed_at FROM cards
                   UNION ALL SELECT player, changed_at FROM matches)
               GROUP BY player"""
    return dict(db.execute(query))


def members(db: Connection) -> list[tuple[str, str]]:
    """Each set's code beside each of its teachers, and beside each of its pupils."""
    query = """SELECT code, player FROM class_sets UNION ALL SELECT code, player FROM pupils
               UNION ALL SELECT code, teacher_keys.player
               FROM teacher_keys JOIN class_sets USING (teacher_key)"""
    return db.execute(query).fetchall()
