#include "ui/viewers/preview/workbook_preview.h"

#include "core/base/text.h"
#include "core/session/chat_session.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/left_out.h"
#include "ui/viewers/preview/worksheet_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype mostSheetNames = 1000;
constexpr qsizetype longestSheetName = 31;

} // namespace

WorkbookPreview::WorkbookPreview(ChatSession& session, FileVersion file, QString viewer)
    : Preview(new QWidget), m_session(session), m_file(std::move(file)), m_viewer(std::move(viewer)),
      m_view(new WorksheetView)
{
    auto* chosen = new ElidedLabel;
    chosen->setContentsMargins(theme::space::medium, theme::space::small, theme::space::medium, theme::space::small);
    m_view->setAccessibleName(tr("Sheet of %1").arg(displayName(m_file)));
    connect(m_view, &WorksheetView::cellChosen, chosen, &QLabel::setText);
    QBoxLayout* parts = column({chosen, rule(), m_view});
    parts->setStretchFactor(m_view, 1);
    widget(0)->setLayout(parts);
    showSheet(0);
}

WorkbookPreview::~WorkbookPreview()
{
    m_request.cancel();
}

void WorkbookPreview::showSheet(int number)
{
    showNote(tr("Reading the sheet…"));
    emit remarked({});
    m_request.cancel();
    m_request = m_session.data().ask(m_session.settings().sandboxChoice(), "sheet",
                                     {m_session.runner().blobs().pathOf(m_file.hash), displayName(m_file)},
                                     {{"sheet", number}, {"packages", m_viewer}}, m_viewer);
    QObject* latest = m_loading.renew();
    whenDone(m_request, latest, [this, latest](const Result<DataAnswer>& answer) {
        if (!answer)
            return showNote(tr("This sheet cannot be shown with its formats. Try Table.") + '\n' + answer.error());
        whenDone(QtConcurrent::run(readFormattedSheet, *answer), latest,
                 [this, json = answer->json](const FormattedSheet& sheet) {
                     m_view->setSheet(sheet);
                     showView();
                     emit sheetsNamed(json["sheets"].toStringList().mid(0, mostSheetNames));
                     emit remarked(describeLeftOut(json));
                 });
    });
}

QWidget* WorkbookPreview::makeControls()
{
    auto* sheets = new QComboBox;
    sheets->setAccessibleName(tr("Sheet"));
    sheets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sheets->setMinimumContentsLength(10);
    connect(sheets, &QComboBox::activated, this, &WorkbookPreview::showSheet);
    connect(this, &WorkbookPreview::sheetsNamed, sheets, [sheets](const QStringList& names) {
        for (const QString& name : names.mid(sheets->count()))
            sheets->addItem(revealHidden(name.left(longestSheetName)));
    });
    return sheets;
}

} // namespace retort
