"""How many rows pass the filters, and the first of them."""

from __future__ import annotations

from . import grid_filters, grid_table
from .request import Json, Request


def run(request: Request) -> Json:
    table = grid_table.table_for(request)
    try:
        table.arrange(request.arguments["query"])
    except grid_filters.Unfit as fault:
        return {"unfit": fault.column}
    return {
        "columns": table.columns,
        "count": table.count,
        "total": table.total,
        "left_out": grid_table.reading_for(request).left_out,
        "uncalculated": grid_table.reading_for(request).uncalculated,
        **table.page(request.arguments),
    }
