#include "ui/viewers/preview/pdf_preview.h"

#include "core/base/async.h"
#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/left_out.h"
#include "ui/viewers/preview/zoom_view.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QSpinBox>

namespace retort {
namespace {

constexpr int usualSide = 1400;
constexpr int detailSide = 2800;
constexpr int maxPages = 99'999;

// Null unless the measures fit the bytes.
QImage imageOf(const DataAnswer& answer)
{
    const int width = answer.json["width"].toInt();
    const int height = answer.json["height"].toInt();
    const qsizetype stride = answer.json["stride"].toInt();
    if (std::min(width, height) < 1 || std::max(width, height) > detailSide + 1 || stride < 3 * width ||
        stride * height != answer.bytes.size())
        return {};
    return QImage(reinterpret_cast<const uchar*>(answer.bytes.constData()), width, height, stride,
                  QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace

PdfPreview::PdfPreview(ChatSession& session, const FileVersion& file, const QString& viewer)
    : PdfPreview(session, file, viewer, new ZoomView(ZoomView::Fit::Width))
{
}

PdfPreview::PdfPreview(ChatSession& session, const FileVersion& file, const QString& viewer, ZoomView* view)
    : Preview(view), m_session(session), m_file(file), m_viewer(viewer), m_view(view)
{
    m_view->setAccessibleName(tr("Page of %1").arg(displayName(file)));
    connect(m_view, &ZoomView::detailWanted, this, [this] {
        m_wantsDetail = true;
        drawWhatIsWanted();
    });
    showNote(tr("Drawing the page…"));
    drawWhatIsWanted();
}

PdfPreview::~PdfPreview()
{
    m_request.cancel();
}

void PdfPreview::drawWhatIsWanted()
{
    const int page = m_wantedPage;
    const bool detail = page == m_shownPage;
    if (m_asking || (detail && !m_wantsDetail))
        return;
    m_asking = true;
    m_wantsDetail = false;
    m_request = m_session.data().ask(
        m_session.settings().sandboxChoice(), "pdf",
        {m_session.runner().blobs().pathOf(m_file.hash), displayName(m_file)},
        {{"page", page}, {"side", detail ? detailSide : usualSide}, {"packages", m_viewer}}, m_viewer);
    whenDone(m_request, this, [this, page, detail](const Result<DataAnswer>& answer) {
        showPage(answer, page, detail);
        m_asking = false;
        drawWhatIsWanted();
    });
}

void PdfPreview::showPage(const Result<DataAnswer>& answer, int page, bool detail)
{
    const QImage image = answer ? imageOf(*answer) : QImage();
    if (detail)
        return m_view->setDetail(image);
    m_shownPage = page;
    if (!answer)
        return showNote(tr("This document cannot be shown. You can still save it.") + '\n' + answer.error());
    if (image.isNull())
        return showNote(tr("This page cannot be drawn."));
    showView();
    m_view->setImage(image, image.size() * 0.75);
    m_view->verticalScrollBar()->setValue(0);
    m_view->setAccessibleDescription(answer->json["text"].toString());
    if (answer->json.contains("notes"))
        emit remarked((tr("The layout is approximate.") + ' ' + describeLeftOut(answer->json)).trimmed());
    emit pagesCounted(std::clamp(answer->json["pages"].toInt(), 1, maxPages));
}

QWidget* PdfPreview::makeControls()
{
    Button* back = iconButton("page-back", tr("Previous page"));
    Button* forward = iconButton("right", tr("Next page"));
    auto* number = new QSpinBox;
    number->setAccessibleName(tr("Page"));
    number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number->setAlignment(Qt::AlignCenter);
    number->setKeyboardTracking(false);
    number->setRange(1, 1);
    connect(back, &Button::clicked, number, &QSpinBox::stepDown);
    connect(forward, &Button::clicked, number, &QSpinBox::stepUp);
    connect(this, &PdfPreview::pagesCounted, number, [number](int pages) {
        number->setMaximum(pages);
        number->setSuffix(QString(" / %1").arg(pages));
    });
    connect(number, &QSpinBox::valueChanged, this, [this](int page) {
        m_wantedPage = page - 1;
        drawWhatIsWanted();
    });
    return holding(row(QList<QWidget*>{back, number, forward} + m_view->makeButtons()));
}

} // namespace retort
