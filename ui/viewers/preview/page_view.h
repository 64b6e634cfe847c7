#pragma once

#include "ui/viewers/preview/simple_html.h"

#include <QPointer>
#include <QTextBrowser>

namespace retort {

class FormulaCache;

/// Formatted text that loads nothing, and follows no link by itself.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    void setPage(const SimpleHtml& page);
    /// With its formulas typeset, as soon as they are drawn.
    void setMarkdown(const QString& markdown, FormulaCache& formulas);
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    void showWithFormulas();

    SimpleHtml m_page;
    QPointer<FormulaCache> m_formulas;
    QString m_shown; ///< The key of the typeset text.
};

} // namespace retort
