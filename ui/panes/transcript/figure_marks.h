#pragma once

#include "core/chat/figures/traced_numbers.h"

class QTextDocument;

// A figure in an answer is a link under a scheme of its own, which a model cannot write: see linkAddress.
namespace retort {

struct MarkedProse {
    QStringList htmlBlocks;
    QString untraced; ///< A caption that lists them.
};

/// Makes a link of each figure in the HTML of markdownBlocks.
MarkedProse markFigures(const ChatLog& log, EntryId reply, const QStringList& htmlBlocks);

/// Underlines those links by their origin.
void styleFigures(QTextDocument& document);

struct FigureLink {
    NumberSource::Kind origin = NumberSource::Kind::None;
    EntryId cell = 0;
    QString text;
    QString line;
    TracedNumber::Doubt doubt = TracedNumber::Doubt::Absent;

    /// Nothing for another kind of address.
    static std::optional<FigureLink> from(const QString& address);

    bool leadsToOutput() const { return origin == NumberSource::Kind::Run; }
    QString tip() const;
};

/// The addresses of the figures that lead to output, each once.
QStringList outputLinksIn(const QTextDocument& document);

} // namespace retort
