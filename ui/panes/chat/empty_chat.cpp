#include "ui/panes/chat/empty_chat.h"

#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/panes/chat/chat_groups.h"

#include <QBoxLayout>
#include <QDir>

namespace retort {
namespace {

constexpr int widestExample = 460;
constexpr qsizetype projectsOffered = 3;
constexpr int widestProjectName = 120;

struct Example {
    QString prompt;
    QString file;
    QString about;
};

/// A button whose words wrap.
class ExampleButton : public Button {
public:
    explicit ExampleButton(const Example& example) : Button({})
    {
        setAccessibleName(example.prompt);
        setAccessibleDescription(example.about);
        setCursor(Qt::PointingHandCursor);
        QLabel* prompt = plainLabel(example.prompt);
        prompt->setWordWrap(true);
        QLabel* about = mutedLabel(example.file.isEmpty() ? example.about : example.file + " · " + example.about);
        about->setFont(theme::smallFont());
        for (QLabel* label : {prompt, about})
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(column({prompt, about}, 2));
        layout()->setContentsMargins(theme::space::large, 10, theme::space::large, 10);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    }

    QSize sizeHint() const override { return {theme::scaled(widestExample), layout()->minimumSize().height()}; }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

EmptyChat::EmptyChat(const QString& workDir) : m_workDir(workDir)
{
    QLabel* hint = mutedLabel(
        workDir.isEmpty() ? tr("Drop in a file and ask a question, or try one of these.\nYou decide what code runs.")
                          : tr("This chat works in %1.\nCode that you run can read, change and delete the files there.")
                                .arg(QDir::toNativeSeparators(workDir)));
    QLabel* title = plainLabel(tr("What shall we work out?"));
    title->setFont(theme::titleFont());
    title->setWordWrap(true);
    for (QLabel* label : {title, hint})
        label->setAlignment(Qt::AlignCenter);
    m_stack = column({nullptr, title, hint}, theme::space::medium);
    m_stack->addSpacing(theme::space::medium);
    // The examples would put their files into the user's folder.
    workDir.isEmpty() ? addExamples() : addProjectActions();
    m_stack->addStretch();
    m_stack->setContentsMargins(0, theme::space::medium, 0, theme::space::medium);
    setWidget(holding(row({nullptr, holding(m_stack), nullptr}, theme::space::page)));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void EmptyChat::addExamples()
{
    const QList<Example> examples{
        {tr("Chart the revenue of each region, month by month. Which grows fastest?"), "sales.csv", tr("a tidy table")},
        {tr("Clean up this export, tell me what was wrong with it, and total the orders by product."),
         "orders-export.csv", tr("title rows, decimal commas, gaps and a duplicate")},
        {tr("How do temperature and rain affect bike rentals? Fit a model and plot it."), "bike-rentals.csv",
         tr("four months of made-up days")}};
    for (const Example& example : examples) {
        auto* button = new ExampleButton(example);
        connect(button, &Button::clicked, this, [this, example] {
            emit sampleChosen(example.file);
            emit suggested(example.prompt);
        });
        m_stack->addWidget(button);
    }
}

void EmptyChat::addProjectActions()
{
    const Example overview{.prompt = tr("Give me an overview of this project and its data."),
                           .about = tr("Or type @ in your message to name a file")};
    auto* example = new ExampleButton(overview);
    auto* files = new Button(tr("Show its files"), Look::Link);
    auto* leave = new Button(tr("New chat outside the project"), Look::Link);
    connect(example, &Button::clicked, this, [this, overview] { emit suggested(overview.prompt); });
    connect(files, &Button::clicked, this, &EmptyChat::filesRequested);
    connect(leave, &Button::clicked, this, &EmptyChat::leavingRequested);
    m_stack->addWidget(example);
    m_stack->addLayout(row({nullptr, files, leave, nullptr}));
}

void EmptyChat::offerProjects(QStringList folders)
{
    folders.removeAll(m_workDir);
    QList<QWidget*> recent;
    for (const QString& folder : folders.mid(0, projectsOffered)) {
        auto* button = new Button({}, Look::Link);
        button->setLabel(
            fontMetrics().elidedText(projectName(folder), Qt::ElideMiddle, theme::scaled(widestProjectName)));
        button->setIcon(theme::icon("folder"));
        button->setTip(tr("Start a chat in %1").arg(QDir::toNativeSeparators(folder)));
        connect(button, &Button::clicked, this, [this, folder] { emit projectChosen(folder); });
        recent << button;
    }
    auto* other = new Button(tr("Open a folder as a project…"), Look::Link);
    connect(other, &Button::clicked, this, &EmptyChat::otherFolderRequested);

    QList<QWidget*> lines{holding(row({nullptr, other, nullptr}))};
    if (!recent.isEmpty()) {
        QLabel* heading = mutedLabel(tr("Recent projects"));
        heading->setFont(theme::smallFont());
        heading->setAlignment(Qt::AlignCenter);
        recent.prepend(nullptr);
        recent.append(nullptr);
        QWidget* names = holding(row(recent));
        // Long names must not widen the column.
        names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        lines = QList<QWidget*>{heading, names} + lines;
    }
    QBoxLayout* projects = column(lines);
    projects->setContentsMargins(0, theme::space::medium, 0, 0);
    m_stack->insertWidget(m_stack->count() - 1, holding(projects));
}

} // namespace retort
