"""From Arrow to pandas. An exported script has a copy of this file, so it imports nothing of Retort's."""

import typing


def with_finite_ends(
    column: typing.Any,
    days: tuple[int, int] = (1 - (1 << 31), (1 << 31) - 1),
    ticks: tuple[int, int] = (1 - (1 << 63), (1 << 63) - 1),
) -> typing.Any:
    """Arrow has no infinite times. The pairs are the numbers that a driver, at first DuckDB, gives for them."""
    import datetime
    import importlib

    arrow = importlib.import_module("pyarrow")
    ends: tuple[typing.Any, typing.Any] = (datetime.datetime.min, datetime.datetime.max)
    if column.type == arrow.date32():
        marks, ends = days, (datetime.date.min, datetime.date.max)
    elif arrow.types.is_timestamp(column.type) and column.type.unit != "ns":
        marks = ticks
    else:
        return column
    compute = importlib.import_module("pyarrow.compute")
    for mark, end in zip(marks, ends):
        is_infinite = compute.equal(column, arrow.scalar(mark, column.type))
        if compute.any(is_infinite).as_py():
            column = compute.if_else(is_infinite, arrow.scalar(end, column.type), column)
    return column


def with_plain_times(column: typing.Any) -> typing.Any:
    """Python would make 00:00 of 24:00, and cannot show a time with a zone outside the years 1 to 9999."""
    import importlib

    arrow, compute = map(importlib.import_module, ("pyarrow", "pyarrow.compute"))
    kind = column.type
    has_zone = arrow.types.is_timestamp(kind) and kind.tz
    if not (has_zone or arrow.types.is_time64(kind)) or column.null_count == len(column):
        return column
    ticks = column.cast(arrow.int64())
    second = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}[kind.unit]
    least, most = (each // second for each in compute.min_max(ticks).as_py().values())
    if has_zone and least >= -62_135_596_800 and most < 253_402_300_800:
        return column
    if has_zone:  # Arrow for Windows has no table of zones, not even for UTC.
        return compute.binary_join_element_wise(ticks.cast(arrow.timestamp(kind.unit)).cast(arrow.string()), "Z", "")
    return column if most < 86_400 else ticks.cast(arrow.duration(kind.unit))


def count_decimals_as_numbers(pandas: typing.Any) -> None:
    """`describe`, `hist` and `select_dtypes("number")` would leave them out without a word."""
    import functools

    frame = pandas.DataFrame
    describe, select = pandas.core.generic.NDFrame.describe, frame.select_dtypes

    def decimals_in(data: typing.Any) -> list[int]:
        kinds = data.dtypes if data.ndim == 2 else [data.dtype]
        return [
            at for at, kind in enumerate(kinds) if isinstance(kind, pandas.ArrowDtype) and kind.name[:7] == "decimal"
        ]

    def with_floats(data: typing.Any) -> typing.Any:
        if not (places := decimals_in(data)):
            return data
        if data.ndim == 1:
            return data.astype("float64")
        data = data.copy(deep=False)
        for at in places:
            data.isetitem(at, data.iloc[:, at].astype("float64"))
        return data

    def select_dtypes(self: typing.Any, *arguments: typing.Any, **options: typing.Any) -> typing.Any:
        if not decimals_in(self):
            return select(self, *arguments, **options)
        numbered = with_floats(self.iloc[:0]).set_axis(range(self.shape[1]), axis=1)
        return self.iloc[:, list(select(numbered, *arguments, **options).columns)]

    def on_floats(method: typing.Any) -> typing.Any:
        return functools.wraps(method)(lambda self, *others, **options: method(with_floats(self), *others, **options))

    frame.select_dtypes = functools.wraps(select)(select_dtypes)
    pandas.core.generic.NDFrame.describe = on_floats(describe)
    frame.hist = on_floats(frame.hist)


def mend_decimals(pandas: typing.Any) -> None:
    """Arrow cuts a mean or a quotient of decimals short: the mean of 0.01 and 0.02 would be 0.02."""
    array = pandas.arrays.ArrowExtensionArray
    reduce, group, calculate = array._reduce, array._groupby_op, array._arith_method
    if hasattr(reduce, "keeps_fractions"):
        return
    count_decimals_as_numbers(pandas)

    def floats(values: typing.Any) -> typing.Any:
        is_decimal = isinstance(values, array) and values.dtype.name.startswith("decimal")
        return values.astype("float64[pyarrow]") if is_decimal else values

    def _reduce(self: typing.Any, name: str, **options: typing.Any) -> typing.Any:
        return reduce(floats(self) if name == "mean" else self, name, **options)

    def _groupby_op(self: typing.Any, *, how: str, **options: typing.Any) -> typing.Any:
        return group(floats(self) if how in ("mean", "median", "std", "var", "sem") else self, how=how, **options)

    def _arith_method(self: typing.Any, other: typing.Any, op: typing.Any) -> typing.Any:
        import decimal

        if op.__name__ in ("truediv", "rtruediv"):
            self, other = floats(self), float(other) if isinstance(other, decimal.Decimal) else floats(other)
        return calculate(self, other, op)

    vars(_reduce)["keeps_fractions"] = True
    array._reduce, array._groupby_op, array._arith_method = _reduce, _groupby_op, _arith_method


def exact_frame(names: list[str], columns: list[typing.Any]) -> typing.Any:
    """No value changes: NULL never turns an integer into a float, and a decimal keeps its digits.

    It empties `columns` as it goes, so that the result is not in memory twice.
    """
    import contextlib
    import importlib

    pandas, arrow = importlib.import_module("pandas"), importlib.import_module("pyarrow")
    kinds = arrow.types
    mend_decimals(pandas)

    def roomier(column: typing.Any) -> typing.Any:
        """Small integers would overflow in a product without a word, and the widest decimals allow no arithmetic."""
        kind, wanted = column.type, None
        if kinds.is_interval(kind):  # Without months, it is a length of time that pandas can calculate with.
            spans = column.to_pylist()
            if not any(each and (each.months or each.nanoseconds % 1000) for each in spans):
                lengths = [each and each.days * 86_400_000_000 + each.nanoseconds // 1000 for each in spans]
                return arrow.chunked_array([lengths], arrow.duration("us"))
        elif isinstance(kind, arrow.BaseExtensionType):
            wanted = kind.storage_type
        elif kinds.is_dictionary(kind):
            wanted = kind.value_type
        elif kinds.is_integer(kind) or (kinds.is_decimal(kind) and kind.scale == 0):
            wanted = arrow.int64()
        elif kinds.is_decimal(kind) and kind.scale <= 18 < kind.precision:
            wanted = arrow.decimal128(18, kind.scale)
        with contextlib.suppress(arrow.ArrowInvalid):  # A value does not fit.
            return column if wanted in (None, kind) else column.cast(wanted)
        return column

    def series(column: typing.Any) -> typing.Any:
        kind = column.type
        if not kinds.is_primitive(kind):  # Or it would keep the whole of the result's bytes alive.
            column = arrow.chunked_array([arrow.concat_arrays(column.chunks or [arrow.array([], kind)])])
        if kinds.is_decimal(kind) or kinds.is_nested(kind) or kinds.is_time(kind):
            return column.to_pandas(types_mapper=pandas.ArrowDtype)
        with_gaps = {
            arrow.int64(): pandas.Int64Dtype(),
            arrow.uint64(): pandas.UInt64Dtype(),
            arrow.bool_(): pandas.BooleanDtype(),
        }
        made = column.to_pandas(types_mapper=with_gaps.get if column.null_count else None, date_as_object=False)
        # Numbers in one piece still lie in Arrow's memory, which cannot be written to.
        return made.copy() if column.num_chunks == 1 and kinds.is_primitive(kind) else made

    made: dict[str, typing.Any] = {}
    for name in names:
        unused, number = name, 0
        while unused in made or (number and unused in names):
            unused = f"{name}_{(number := number + 1)}"
        made[unused] = series(roomier(with_plain_times(with_finite_ends(columns.pop(0)))))
    arrow.default_memory_pool().release_unused()
    return pandas.DataFrame(made, copy=False)
