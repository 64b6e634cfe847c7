#pragma once

#include "ui/viewers/preview/page_canvas.h"

class QLabel;

namespace retort {

class Banner;
class PageCache;

/// A page with scripts, with what it has to say and the buttons that save it.
class LivePageView : public QWidget {
    Q_OBJECT

public:
    /// For a row of the transcript: what a run displayed. The item must have a page form.
    LivePageView(FileActions& files, const OutputItem& item, QWidget* parent = nullptr);
    /// For a viewer, which it fills. Whoever shows it gives `controls` a place.
    LivePageView(FileActions& files, const Page& page);

    /// What the item takes in a row of that width. It may differ once PageCache has `changed`.
    static QSize sizeFor(PageCache& pages, const OutputItem& item, int width);

    PageCanvas& canvas() const { return *m_canvas; }
    /// The page and its buttons, in reading order.
    QWidgetList tabStops() const;
    /// Call once.
    QWidget* makeControls();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    LivePageView(FileActions& files, const Page& page, PageCanvas::Place place, QWidget* parent);

    void findPicture();
    void retry();
    void refresh();
    void savePicture();
    void savePage();
    void enlarge();

    FileActions& m_files;
    Page m_page;
    bool m_isInline;
    FileVersion m_picture;
    QString m_pictureProblem;
    bool m_isDrawing = false;
    PageCanvas* m_canvas;
    Banner* m_problem;
    QLabel* m_hint = nullptr;
};

} // namespace retort
