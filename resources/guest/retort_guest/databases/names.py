"""Names of tables and columns, as SQL has them written."""

from __future__ import annotations

import re

_PLAIN = re.compile(r"[a-z_][a-z0-9_]*")
# In one dialect or another.
_RESERVED_WORDS = """
add all alter analyse analyze and anti any array as asc asof asymmetric at authorization autoincrement backup before
begin between bigint binary blob both break browse bulk by call cascade case cast change char character check checkpoint
close clustered coalesce collate collation column commit compute concurrently condition constraint contains continue
convert create cross cube current current_catalog current_date current_path current_role current_schema current_time
current_timestamp current_user cursor database databases dbcc deallocate dec decimal declare default deferrable delayed
delete dense_rank deny desc describe disk distinct distributed div do double drop dual dump each else elseif empty
enclosed end escape escaped except exec execute exists exit explain external extract false fetch file fillfactor
first_value float for force foreign freeze from full fulltext function generated get glob goto grant group grouping
groups having identity if ignore ilike in index infile initially inner inout insert int integer intersect interval into
is isnull iterate join key keys kill lag lambda last_value lateral lead leading leave left like limit linear lineno
lines load localtime localtimestamp lock long loop match maxvalue merge mod modifies national natural normalize not
nothing notnull ntile null nullif numeric of off offset offsets on only open optimize option or order out outer outfile
over overlaps partition percent pivot placing plan positional precision prepare primary print proc procedure purge
qualify range rank read reads real recursive references regexp release rename repeat replace replication require restore
restrict return returning revert revoke right rlike rollback rollup row row_number rowcount rows rule save schema
schemas select semi sensitive separator session_user set show shutdown signal similar skip smallint some spatial
specific sql ssl starting statistics stored summarize symmetric system system_user table tablesample terminated then
tinyint to top trailing tran transaction trigger trim true truncate undo union unique unlock unnest unpivot unsigned
update usage use user using utc_date utc_time utc_timestamp values varchar variadic varying verbose view virtual when
where while window with write xor year_month
"""
_RESERVED = frozenset(_RESERVED_WORDS.split())


def quoted_name(name: str, quotes: str) -> str:
    opening, closing = quotes[0], quotes[1]
    return opening + name.replace(closing, closing * 2) + closing


def sql_name(name: str, quotes: str) -> str:
    """Quoted only where it may have to be."""
    return name if _PLAIN.fullmatch(name) and name not in _RESERVED else quoted_name(name, quotes)
