#pragma once

#include "core/base/result.h"

#include <QFuture>
#include <QObject>

#include <memory>

namespace retort {

/// Creates the Python environment that folders::defaultPython() finds. It appears whole or not at all.
class PythonSetup : public QObject {
    Q_OBJECT

public:
    /// An environment in the cache.
    struct Recipe {
        QString folderName;
        QString requirements; ///< A resource, as is the lock.
        QString lock;
        QStringList preparation; ///< Arguments for the new Python, to run last; may be empty.
        bool compiles = false;
        QString installing; ///< For people, as is the next.
        QString notInstalled;
    };

    explicit PythonSetup(QObject* parent = nullptr);
    /// For an environment with other packages.
    explicit PythonSetup(Recipe recipe, QObject* parent = nullptr);
    ~PythonSetup() override;

    static QString folder();
    /// Whether the environment has an interpreter and all the analysis packages. Runs nothing.
    static bool isInstalled();
    static bool isComplete(const QString& environment, const Recipe& recipe);
    /// In the cache or beside the program; empty unless it is complete.
    static QString installedFolder(const Recipe& recipe);
    /// The folder that holds that package, for another Python to import from. Empty unless it is installed.
    static QString folderOfPackage(const Recipe& recipe, const QString& package);

    bool isRunning() const;
    /// Leaves an installed environment alone. Joins the attempt that is under way, if one is.
    QFuture<Result<>> start();
    /// Cancels the future too.
    void cancel();

signals:
    /// One line for people.
    void progressed(const QString& text);

private:
    struct Attempt;

    void begin();
    Result<> prepareDraft();
    void createEnvironment();
    void installPackages();
    void checkInterpreter();
    void prepare();
    void moveIntoPlace();
    void run(const QString& program, const QStringList& arguments, const QString& remedy, void (PythonSetup::*next)());
    void end(const Result<>& result);

    Recipe m_recipe;
    std::unique_ptr<Attempt> m_attempt;
};

} // namespace retort
