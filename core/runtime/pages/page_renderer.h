#pragma once

#include "core/runtime/frames.h"
#include "core/runtime/pages/page.h"
#include "core/sandbox/sandbox_options.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace retort {

class Kernel;
class ReaderChannel;
class ReaderScratch;
class RenderedPage;

/// A browser engine in a local sandbox that has no network and sees no workspace. It starts with the first
/// RenderedPage, and ends a while after the last. The guest's `pages` lists the messages.
class PageRenderer : public QObject {
    Q_OBJECT

public:
    struct Rules {
        int memoryMiB;
        std::chrono::milliseconds patience;  ///< With a page that does not answer.
        std::chrono::milliseconds lingering; ///< After the last page.
    };
    static constexpr Rules usualRules{2048, std::chrono::seconds(15), std::chrono::seconds(20)};

    explicit PageRenderer(QString dataFolder, const Rules& rules = usualRules);
    ~PageRenderer() override;

    const Rules& rules() const { return m_rules; }
    bool isUp() const { return m_kernel != nullptr; }

signals:
    void wentDown();

private:
    friend class RenderedPage;

    /// Returns the page's id.
    int add(RenderedPage* page, const PageSource& source);
    void remove(int id);
    void post(const Packet& message);

    Result<> start();
    void shutDown();
    void onMessage(const Packet& message);
    void onLost(const QString& reason);

    QString m_dataFolder;
    Rules m_rules;
    std::unique_ptr<ReaderScratch> m_scratch;
    std::unique_ptr<Kernel> m_kernel;
    ReaderChannel* m_channel = nullptr;
    QHash<int, RenderedPage*> m_pages;
    QList<Packet> m_unsent; ///< Until the engine is ready.
    QSet<QString> m_sentLibraries;
    QTimer m_silence;
    QTimer m_idleness;
    int m_lastId = 0;
    bool m_isReady = false;
};

} // namespace retort
