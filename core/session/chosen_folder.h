#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

namespace retort {

/// Which folder a chat works in, as opposed to which path: the folder that was there can be renamed, replaced or
/// removed, and then the user must choose again.
class ChosenFolder {
    Q_DECLARE_TR_FUNCTIONS(retort::ChosenFolder)

public:
    /// The record is kept in `chatFolder`.
    ChosenFolder(QString path, const QString& chatFolder);

    /// Never before the first `note`.
    bool isLost() const;
    /// For the user.
    QString describeLoss() const;

    /// What is at the path now is the one.
    void note();
    /// For later programs too.
    Result<> save();

private:
    QString m_path;
    QString m_recordFile;
    QByteArray m_identity;
    QByteArray m_saved;
};

} // namespace retort
