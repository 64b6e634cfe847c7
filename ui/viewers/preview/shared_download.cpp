#include "ui/viewers/preview/shared_download.h"

#include "core/base/async.h"

#include <QCoreApplication>

namespace retort {

SharedDownload& SharedDownload::of(const PythonSetup::Recipe& recipe)
{
    auto* running = qApp->findChild<SharedDownload*>(recipe.folderName, Qt::FindDirectChildrenOnly);
    return running ? *running : *new SharedDownload(recipe);
}

SharedDownload::SharedDownload(const PythonSetup::Recipe& recipe) : QObject(qApp), m_setup(recipe)
{
    setObjectName(recipe.folderName);
    connect(&m_setup, &PythonSetup::progressed, this, &SharedDownload::tell);
}

void SharedDownload::startOrCancel()
{
    if (isRunning()) {
        m_setup.cancel();
        return tell({});
    }
    whenDone(m_setup.start(), this, [this](const Result<>& done) {
        tell(done.error_or(QString()));
        if (done)
            emit installed();
    });
}

void SharedDownload::tell(const QString& news)
{
    m_news = news;
    emit changed();
}

} // namespace retort
