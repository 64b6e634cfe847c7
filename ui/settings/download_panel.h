#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace retort {

class Button;
class ModelDownload;

/// Says whether a local model is on this computer, and downloads it on request.
class DownloadPanel : public QWidget {
    Q_OBJECT

public:
    DownloadPanel();

    /// A GGUF file or a hub name; empty for the default.
    void setModel(const QString& model);

signals:
    void downloaded();

private:
    enum class State { Waiting, Offered, Downloading, Failed };

    void lookUp();
    void onButton();
    void present(State state, const QString& text, const QString& action = {});

    QLabel* m_text;
    QProgressBar* m_progress;
    Button* m_button;
    ModelDownload* m_download = nullptr;
    std::optional<QString> m_model;
    State m_state = State::Waiting;
};

} // namespace retort
