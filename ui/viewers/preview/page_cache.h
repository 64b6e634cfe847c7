#pragma once

#include "core/files/file_version.h"

#include <QHash>
#include <QObject>
#include <QSize>

namespace retort {

class PagePictures;
class PageRenderer;
struct Page;

/// What the window knows of the pictures of a chat's pages. It has those taken that a run could not take.
class PageCache : public QObject {
    Q_OBJECT

public:
    struct Facts {
        FileVersion picture; ///< Its hash is empty while there is none.
        QSize size;          ///< Of the page in that picture, in its own pixels.
        QString problem;     ///< Why no picture could be taken.
    };

    explicit PageCache(PagePictures& pictures) : m_pictures(pictures) {}

    PageRenderer& renderer() const;
    /// `logged` is the picture that the page's item has, if any.
    Facts facts(const Page& page, const FileVersion& logged);
    /// `changed` follows, unless `owner` goes first.
    void draw(const Page& page, QObject* owner);

signals:
    void changed(const QString& pageHash);

private:
    PagePictures& m_pictures;
    QHash<QString, Facts> m_facts;
};

} // namespace retort
