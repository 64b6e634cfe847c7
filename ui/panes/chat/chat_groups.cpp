#include "ui/panes/chat/chat_groups.h"

#include "core/base/text.h"

#include <QDir>

namespace retort {
namespace {

constexpr int daysOfRecentProject = 7;

struct GroupHeadings {
    Q_DECLARE_TR_FUNCTIONS(retort::ChatList)
};

void nameProjects(QList<ChatGroup>& projects)
{
    QHash<QString, int> uses;
    for (const ChatGroup& project : std::as_const(projects))
        ++uses[projectName(project.folder)];
    for (ChatGroup& project : projects) {
        project.heading = projectName(project.folder);
        if (uses.value(project.heading) > 1)
            project.heading += " · " + projectName(QFileInfo(project.folder).path());
    }
}

} // namespace

QString projectName(const QString& folder)
{
    const QString name = QFileInfo(folder).fileName();
    return revealHidden(name.isEmpty() ? QDir::toNativeSeparators(folder) : name).simplified();
}

QList<ChatGroup> groupChats(const QList<ChatInfo>& chats, const QString& freshFolder)
{
    ChatGroup pinned{GroupHeadings::tr("Pinned")};
    ChatGroup today{GroupHeadings::tr("Today")};
    ChatGroup earlier{GroupHeadings::tr("Earlier")};
    QList<ChatGroup> projects;
    QHash<QString, qsizetype> places;
    const auto projectIn = [&](const QString& folder) -> ChatGroup& {
        if (!places.contains(folder)) {
            places.insert(folder, projects.size());
            projects.append({.folder = folder});
        }
        return projects[places.value(folder)];
    };
    if (!freshFolder.isEmpty())
        projectIn(freshFolder);
    const QDateTime midnight = QDate::currentDate().startOfDay().toUTC();
    for (const ChatInfo& chat : chats) {
        ChatGroup& group = chat.pinned                ? pinned
                           : !chat.workDir.isEmpty()  ? projectIn(chat.workDir)
                           : chat.updated >= midnight ? today
                                                      : earlier;
        group.chats << chat;
    }
    nameProjects(projects);

    const auto isOld = [&](const ChatGroup& project) {
        return project.folder != freshFolder && project.chats.first().updated < midnight.addDays(-daysOfRecentProject);
    };
    const qsizetype recent = std::ranges::find_if(projects, isOld) - projects.begin();
    QList<ChatGroup> groups = QList{pinned} + projects.first(recent) + QList{today, earlier} + projects.sliced(recent);
    groups.removeIf([](const ChatGroup& group) { return group.chats.isEmpty() && group.folder.isEmpty(); });
    return groups;
}

} // namespace retort
