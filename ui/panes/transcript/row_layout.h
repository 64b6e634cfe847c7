#pragma once

#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/panes/transcript/chat_action.h"

#include <QTextDocument>

#include <memory>

namespace retort {

/// Where everything in one row is, relative to the row's top. Text is painted; buttons and pictures are widgets.
struct RowLayout {
    struct Shape {
        QRect rect;
        int radius = 0;
        QColor fill;
        QColor border;
    };

    /// A few words that are not part of a selection.
    struct Caption {
        QRect rect;
        QString text;
        QColor colour;
    };

    struct Text {
        QRect rect;
        QString key; ///< Equal keys mean equal content, so a later layout can take the document over.
        std::shared_ptr<QTextDocument> document;
        int overflow = 0; ///< By how much it is wider than its rectangle. It then has a scroll bar below.
        int shift = 0;    ///< How far it is scrolled sideways.
    };

    struct Control {
        QString label;
        ChatAction action;
        Look look = Look::Link;
        theme::Tone tone = theme::Tone::Accent;
        QString icon;
        QString tip;
        QRect rect;
    };

    struct Picture {
        QRect rect;
        FileVersion file;
    };

    struct LivePage {
        QRect rect;
        OutputItem item;
    };

    static constexpr int scrollBarHeight = 12;

    int height = 0;
    QList<Shape> shapes;
    QList<Caption> captions;
    QList<Text> texts;
    QList<Control> controls;
    QList<Picture> pictures;
    QList<LivePage> pages;
};

} // namespace retort
