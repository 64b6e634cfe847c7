#include "ui/viewers/preview/formatted_sheet.h"

namespace retort {
namespace {

constexpr qsizetype mostSheetRows = 1000;
constexpr qsizetype mostSheetColumns = 100;
constexpr qsizetype mostSheetCells = 20'000;
constexpr qsizetype mostSheetPictures = 40;
constexpr qsizetype longestCellText = 500;
constexpr int longestSheetSide = 2000; ///< Of a row, a column or a picture's pixels.
constexpr int farthestOnSheet = 1 << 21;

QString cellText(const Json& text)
{
    return text.toString().left(longestCellText);
}

QPen borderPen(const Json& border)
{
    if (!border.isArray())
        return Qt::NoPen;
    const QString kind = border[0].toString().toLower();
    const int width = kind == "thick" ? 3 : kind == "double" || kind.startsWith("medium") ? 2 : 1;
    const Qt::PenStyle line = kind.contains("dash") ? Qt::DashLine : kind == "dotted" ? Qt::DotLine : Qt::SolidLine;
    return {QColor::fromString(border[1].toString()), qreal(width), line};
}

FormattedSheet::Style cellStyle(const Json& json)
{
    const QString across = json["align"].toString();
    const QString up = json["vertical"].toString();
    FormattedSheet::Style style;
    style.font.setFamilies({cellText(json["font"]), style.font.family()});
    style.font.setBold(json["bold"].toBool());
    style.font.setItalic(json["italic"].toBool());
    style.font.setUnderline(json["underline"].toBool());
    style.font.setStrikeOut(json["strike"].toBool());
    style.size = std::clamp(json["size"].toDouble(), 1.0, 96.0);
    style.colour = QColor::fromString(json["colour"].toString());
    style.fill = QColor::fromString(json["fill"].toString());
    style.alignment = across == "right"             ? Qt::AlignRight
                      : across.startsWith("center") ? Qt::AlignHCenter
                                                    : Qt::AlignLeft;
    style.alignment |= up == "top" ? Qt::AlignTop : up == "center" ? Qt::AlignVCenter : Qt::AlignBottom;
    style.isNumber = json["number"].toBool();
    style.wraps = json["wrap"].toBool() && !style.isNumber;
    for (qsizetype side = 0; QPen& pen : style.borders)
        pen = borderPen(json["borders"][side++]);
    return style;
}

/// Those of the first `count` rows or columns, and more until they reach `length`.
QList<int> sheetLengths(const JsonArray& all, qsizetype most, int count, int length)
{
    QList<int> lengths;
    while (lengths.size() < std::min(all.size(), most) && (lengths.size() < count || length > 0)) {
        lengths << std::clamp(all[lengths.size()].toInt(), 0, longestSheetSide);
        length -= lengths.last();
    }
    return lengths;
}

QList<FormattedSheet::Picture> sheetPictures(const DataAnswer& answer)
{
    QList<FormattedSheet::Picture> pictures;
    QByteArrayView rest = answer.bytes;
    for (const Json& json : answer.json["pictures"].toArray()) {
        const int width = json["pixels"][0].toInt();
        const int height = json["pixels"][1].toInt();
        if (pictures.size() == mostSheetPictures || std::min(width, height) < 1 ||
            std::max(width, height) > longestSheetSide || qsizetype(4) * width * height > rest.size())
            break;
        const QImage given(reinterpret_cast<const uchar*>(rest.data()), width, height, QImage::Format_RGBA8888);
        rest = rest.sliced(given.sizeInBytes());
        const auto measure = [&](int index) { return std::clamp(json["frame"][index].toInt(), 0, farthestOnSheet); };
        pictures.append({QRect(measure(0), measure(1), measure(2), measure(3)),
                         given.convertToFormat(QImage::Format_ARGB32_Premultiplied), cellText(json["name"])});
    }
    return pictures;
}

} // namespace

const FormattedSheet::Entry* FormattedSheet::cell(QPoint place) const
{
    const qsizetype index = cellAt.value(place, -1);
    return index < 0 ? nullptr : &cells[index];
}

FormattedSheet readFormattedSheet(const DataAnswer& answer)
{
    const JsonObject& json = answer.json;
    FormattedSheet sheet;
    sheet.hasGrid = json["grid"].toBool();
    sheet.pictures = sheetPictures(answer);
    QRect reach(0, 0, 1200, 800); // A small sheet still fills the view.
    for (const FormattedSheet::Picture& picture : sheet.pictures)
        reach |= picture.frame.adjusted(0, 0, 20, 20);
    sheet.widths = sheetLengths(json["widths"].toArray(), mostSheetColumns, json["columns"].toInt(), reach.right());
    sheet.heights = sheetLengths(json["heights"].toArray(), mostSheetRows, json["rows"].toInt(), reach.bottom());

    const JsonArray styles = json["styles"].toArray();
    for (qsizetype index = 0; index < std::min(styles.size(), mostSheetCells); ++index)
        sheet.styles << cellStyle(styles[index]);
    const QRect whole(0, 0, int(sheet.widths.size()), int(sheet.heights.size()));
    const JsonArray cells = json["cells"].toArray();
    for (qsizetype index = 0; index < std::min(cells.size(), mostSheetCells); ++index) {
        const Json cell = cells[index];
        const auto count = [&](int at) { return std::clamp(cell[at].toInt(), 0, int(mostSheetCells)); };
        const auto share = [&](int at) { return std::clamp(cell[8][at].toDouble(), 0.0, 1.0); };
        const QRect place = QRect(count(1), count(0), count(3), count(2)) & whole;
        if (place.isEmpty() || count(4) >= sheet.styles.size())
            continue;
        sheet.cellAt.insert(place.topLeft(), sheet.cells.size());
        sheet.cells.append({place,
                            count(4),
                            cellText(cell[5]),
                            cellText(cell[6]),
                            cellText(cell[7]),
                            {QColor::fromString(cell[8][0].toString()), share(1), share(2)}});
    }
    return sheet;
}

} // namespace retort
