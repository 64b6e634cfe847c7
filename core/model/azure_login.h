#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QProcess>
#include <QTimer>

namespace retort {

/// Tokens from the user's `az login`, kept in memory until shortly before they expire.
class AzureLogin : public QObject {
    Q_OBJECT

public:
    /// The one that all clients of `owner` share for this audience.
    static AzureLogin* of(QObject* owner, const QString& audience);
    ~AzureLogin() override;

    /// Leads to `answered`, never at once.
    void ask();
    /// A server has refused it, so the next question gets a new one.
    void discard(const QString& token);

signals:
    void answered(const retort::Result<QString>& token);

private:
    AzureLogin(const QString& audience, QObject* parent);

    Result<QString> readAnswer();
    void answerLater(const Result<QString>& token);

    QProcess m_az;
    QTimer m_deadline;
    QString m_token;
    QDateTime m_expiry;
};

} // namespace retort
