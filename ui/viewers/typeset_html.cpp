#include "ui/viewers/typeset_html.h"

#include "ui/kit/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QtMath>

namespace retort {
namespace {

constexpr int formulaObject = QTextFormat::UserObject + 1;
enum FormulaProperty { FormulaSource = QTextFormat::UserProperty + 1, FormulaNumber, FormulaScale, FormulaWhole };
constexpr QLatin1StringView formulaScheme("formula:");

/// The letters of the mathematical font are smaller than those of text of the same size.
constexpr double sizeBesideText = 1.16;
constexpr int pixelsOfPastedText = 15;

/// Qt lets an object reach below the baseline by the descent of its font, and in no other way.
QFont fontWithDescent(double depth)
{
    QFont font;
    font.setPixelSize(100);
    font.setPixelSize(std::max(1, qCeil(100 * depth / std::max(QFontMetricsF(font).descent(), 1.0))));
    return font;
}

class FormulaPainter : public QObject, public QTextObjectInterface {
public:
    FormulaPainter(QList<FormulaPicture> pictures, QObject* parent) : QObject(parent), m_pictures(std::move(pictures))
    {
    }

    // In place of Q_INTERFACES, for which moc would have to read Qt's headers.
    void* qt_metacast(const char* name) override
    {
        const bool isInterface = qstrcmp(name, qobject_interface_iid<QTextObjectInterface*>()) == 0;
        return isInterface ? static_cast<void*>(static_cast<QTextObjectInterface*>(this)) : QObject::qt_metacast(name);
    }

    QSizeF intrinsicSize(QTextDocument*, int, const QTextFormat& format) override
    {
        const FormulaPicture picture = m_pictures.value(format.intProperty(FormulaNumber));
        const double scale = format.doubleProperty(FormulaScale);
        return {std::ceil(picture.size.width() * scale) + 1, std::ceil(picture.baseline * scale) + descentOf(format)};
    }

    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument*, int, const QTextFormat& format) override
    {
        const FormulaPicture picture = m_pictures.value(format.intProperty(FormulaNumber));
        const double ratio = painter->device()->devicePixelRatio();
        const double scale = format.doubleProperty(FormulaScale) * ratio;
        const QColor colour =
            format.hasProperty(QTextFormat::ForegroundBrush) ? format.foreground().color() : theme::colours().text;
        const int above = qCeil(picture.baseline * scale);
        const QString key =
            QString("formula %1 %2 %3 %4").arg(qHash(picture.packed)).arg(scale).arg(ratio).arg(colour.rgb());
        QPixmap pixels;
        if (!QPixmapCache::find(key, &pixels)) {
            pixels = QPixmap::fromImage(inked(picture, scale, above, colour));
            pixels.setDevicePixelRatio(ratio);
            QPixmapCache::insert(key, pixels);
        }
        // On whole pixels, as the text is.
        const double baseline = std::round((rect.bottom() - descentOf(format)) * ratio);
        painter->drawPixmap(QPointF(std::round(rect.left() * ratio), baseline - above) / ratio, pixels);
    }

private:
    static int descentOf(const QTextFormat& format) { return QFontMetrics(format.toCharFormat().font()).descent(); }

    /// With its baseline so many pixels from the top.
    static QImage inked(const FormulaPicture& picture, double scale, int above, const QColor& colour)
    {
        const QSize size(qCeil(picture.size.width() * scale),
                         above + qCeil((picture.size.height() - picture.baseline) * scale));
        const QRect part(QPoint(0, picture.baseline - qRound(above / scale)), size / scale);
        QImage image = picture.ink()
                           .copy(part)
                           .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                           .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (image.isNull())
            return image;
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), colour);
        painter.end();
        return image;
    }

    QList<FormulaPicture> m_pictures;
};

} // namespace

TypesetHtml::TypesetHtml(const QString& html, FormulaCache& formulas)
{
    m_html = replaceFormulas(html, [&](const Formula& formula) {
        QString shown = "<code>" + formula.source.toHtmlEscaped() + "</code>";
        if (const FormulaPicture picture = formulas.picture(formula); !picture.size.isEmpty()) {
            shown = QString("<img src=\"%1%2\">").arg(formulaScheme).arg(m_pictures.size());
            m_pictures << picture;
            m_sources << formula.source;
        }
        return formula.isDisplay ? "<div class=display>" + shown + "</div>" : shown;
    });
    static const QRegularExpression breaks("<br>(?=<div class=display>)|(?<=</div>)<br>");
    m_html.remove(breaks);
}

QString TypesetHtml::key() const
{
    return m_html + m_sources.join('\n');
}

void TypesetHtml::placeIn(QTextDocument& document) const
{
    if (m_pictures.isEmpty())
        return;
    QTextCursor cursor(&document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            const QString name = range.format.toImageFormat().name();
            if (!name.startsWith(formulaScheme))
                continue;
            const int number = name.sliced(formulaScheme.size()).toInt();
            const FormulaPicture picture = m_pictures.value(number);
            const double scale = sizeBesideText *
                                 QFontInfo(range.format.font().resolve(document.defaultFont())).pixelSize() /
                                 FormulaPicture::fontPixels;
            QTextCharFormat format;
            format.setObjectType(formulaObject);
            format.setProperty(FormulaSource, m_sources.value(number));
            format.setProperty(FormulaNumber, number);
            format.setProperty(FormulaWhole, QVariantList{picture.size, picture.baseline, picture.packed});
            format.setProperty(FormulaScale, scale);
            format.setVerticalAlignment(QTextCharFormat::AlignBaseline);
            format.setFont(fontWithDescent((picture.size.height() - picture.baseline) * scale));
            if (range.format.hasProperty(QTextFormat::ForegroundBrush))
                format.setForeground(range.format.foreground());
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
    }
    document.documentLayout()->registerHandler(formulaObject, new FormulaPainter(m_pictures, &document));
}

QString formulaSource(const QTextCharFormat& format)
{
    return format.stringProperty(FormulaSource);
}

QString formulaImageHtml(const FormulaPicture& picture, const QString& source)
{
    constexpr double scale = sizeBesideText * pixelsOfPastedText / FormulaPicture::fontPixels;
    const QSize size = (picture.size * scale).expandedTo({1, 1});
    QImage image = picture.ink();
    image.reinterpretAsFormat(QImage::Format_Grayscale8);
    image.invertPixels();
    QBuffer png;
    // Twice the size that it is shown in, for fine screens.
    image.scaled(size * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&png, "PNG");
    return QString(R"(<img width=%1 height=%2 style="vertical-align:-%3px" src="data:image/png;base64,%4" alt="%5">)")
        .arg(QString::number(size.width()), QString::number(size.height()),
             QString::number(qRound((picture.size.height() - picture.baseline) * scale)),
             QString::fromLatin1(png.data().toBase64()), source.toHtmlEscaped());
}

QString formulaImageHtml(const QTextCharFormat& format)
{
    const QVariantList parts = format.property(FormulaWhole).toList();
    if (parts.isEmpty())
        return {};
    return formulaImageHtml({parts[0].toSize(), parts[1].toInt(), parts[2].toByteArray()}, formulaSource(format));
}

} // namespace retort
