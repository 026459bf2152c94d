#include "widgets/reading/article_panel.h"

#include "classroom/articles/handout.h"
#include "classroom/user_folder.h"
#include "core/language.h"
#include "core/platform/storage.h"
#include "ui_article_panel.h"
#include "widgets/file_dialogs.h"
#include "widgets/help_dialogs.h"
#include "widgets/icons.h"
#include "widgets/paper_choice.h"
#include "widgets/platform/host.h"
#include "widgets/reading/article_view.h"
#include "widgets/tasks.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QTextBlock>

namespace pixelaula {
namespace {

int textPixels(int change = 0)
{
    return std::clamp(userSettings().value("textSize", 14).toInt() + change, 11, 28);
}

} // namespace

ArticlePanel::ArticlePanel(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::ArticlePanel>()),
      m_view(new ArticleView(player, this)), m_setups(sectionSetups(player.lesson()))
{
    m_ui->setupUi(this);
    m_ui->column->addWidget(m_view, 1);
    m_ui->words->hide();
    m_ui->problem->hide();
    m_ui->contents->setMenu(&m_contents);
    m_ui->options->setMenu(&m_options);
    m_ui->options->setIcon(iconOf(Glyph::Menu));
    m_ui->find->setIcon(iconOf(Glyph::Find));

    connect(&m_ownCopy, &FileWatch::changed, this, &ArticlePanel::retranslate);
    connect(&m_contents, &QMenu::aboutToShow, this, &ArticlePanel::fillContents);
    connect(&m_options, &QMenu::aboutToShow, this, &ArticlePanel::fillOptions);
    connect(m_ui->find, &QToolButton::clicked, this,
            [this] { m_ui->words->isVisible() ? m_ui->words->hide() : startFinding(); });
    connect(m_ui->words, &QLineEdit::textChanged, this, [this] { find(false); });
    connect(m_ui->words, &QLineEdit::returnPressed, this, [this] { find(true); });
    connect(m_ui->smaller, &QToolButton::clicked, this, [this] { resizeText(-1); });
    connect(m_ui->larger, &QToolButton::clicked, this, [this] { resizeText(1); });
    connect(m_view, &ArticleView::outdated, this, &ArticlePanel::reload);
    connect(m_view, &ArticleView::tryRequested, this,
            [this](const QString& name) { emit setupRequested(m_setups.value(name)); });
    connect(m_view, &ArticleView::sectionReached, this, [this](int index) {
        if (index < std::ssize(m_article.sections)) {
            emit formulasWanted(m_setups.value(m_article.sections[index].id()).formulas);
        }
    });
}

ArticlePanel::~ArticlePanel() = default;

void ArticlePanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_needsReload = true;
    if (isVisible()) {
        reload();
    }
}

void ArticlePanel::showEvent(QShowEvent* /*event*/)
{
    if (m_hasBeenPainted) {
        document();
    }
}

void ArticlePanel::paintEvent(QPaintEvent* /*event*/)
{
    // Laying the article out is a fifth of the start, which the canvas need not wait for.
    if (!std::exchange(m_hasBeenPainted, true)) {
        QTimer::singleShot(0, this, [this] { document(); });
    }
}

ArticleDocument& ArticlePanel::document()
{
    if (m_needsReload) {
        reload();
    }
    return m_view->article();
}

void ArticlePanel::reload()
{
    m_needsReload = false;
    const Lesson& lesson = m_player.lesson();
    m_ownCopy.watch(ownArticlePath(lesson, currentLanguage()));
    m_article = loadArticle(lesson, currentLanguage());
    std::vector<Article> columns{m_article};
    if (!m_beside.isEmpty() && m_beside != currentLanguage()) {
        columns.push_back(loadArticle(lesson, m_beside));
    }
    m_view->display(columns, {panelGround(), scaled(textPixels()), palette().link().color(),
                              palette().alternateBase().color()});
    m_view->setAccessibleName(m_article.sections.front().title);
    const QString problem =
        m_article.problem.isEmpty() ? columns.back().problem : m_article.problem;
    m_ui->problem->setText(
        Text("Article", "Your copy has a mistake, so the original is shown. {problem}")
            .fill({{"problem", problem}}));
    m_ui->problem->setHidden(problem.isEmpty());
    for (QToolButton* button : {m_ui->find, m_ui->options}) {
        button->setIconSize(QSize(scaled(16), scaled(16)));
    }
    emit columnsChanged(static_cast<int>(columns.size()));
}

void ArticlePanel::fillContents()
{
    m_contents.clear();
    for (int i = 0; i < std::ssize(m_article.sections); ++i) {
        const QTextBlock heading = document().sectionStart(i);
        m_contents.addAction(heading.text().replace("&", "&&"), this,
                             [this, i] { m_view->scrollTo(document().sectionStart(i)); });
    }
    m_contents.addSeparator();
    m_contents.addAction(Text("Article", "Glossary").toString(), this,
                         [this] { showGlossary(this); });
}

void ArticlePanel::fillOptions()
{
    m_options.clear();
    for (const QString& language : availableLanguages()) {
        if (language != currentLanguage()) {
            QAction* action =
                m_options.addAction(Text("Article", "Side by side with {language}")
                                        .fill({{"language", languageName(language)}}));
            action->setObjectName("beside:" + language);
            action->setCheckable(true);
            action->setChecked(language == m_beside);
            connect(action, &QAction::triggered, this, [this, language](bool on) {
                m_beside = on ? language : QString();
                reload();
            });
        }
    }
    m_options.addSeparator();
    m_options.addActions(actions());
}

void ArticlePanel::resizeText(int change)
{
    userSettings().setValue("textSize", textPixels(change));
    for (ArticlePanel* panel : window()->findChildren<ArticlePanel*>()) {
        panel->retranslate();
    }
}

void ArticlePanel::explain(const QString& operation)
{
    if (const QTextBlock paragraph = document().paragraphAbout(operation); paragraph.isValid()) {
        m_view->pointOut(paragraph);
    }
}

void ArticlePanel::startFinding()
{
    m_ui->words->show();
    m_ui->words->setFocus();
    m_ui->words->selectAll();
}

void ArticlePanel::find(bool next)
{
    const QString words = m_ui->words->text();
    const QTextCursor found =
        document().findLoosely(words, m_view->textCursor().selectionStart() + (next ? 1 : 0));
    QTextCursor unselected = m_view->textCursor();
    unselected.setPosition(unselected.selectionStart());
    m_view->setTextCursor(found.isNull() ? unselected : found);
    m_ui->missing->setText(
        found.isNull() && !words.isEmpty() ? Text("Article", "Not found").toString() : QString());
}

void ArticlePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_ui->words->isVisible()) {
        m_ui->words->hide();
        m_ui->missing->clear();
        m_view->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ArticlePanel::saveHandout()
{
    const Lesson& lesson = m_player.lesson();
    auto* asShown = new QCheckBox(
        Text("Article", "Print the numbers now on the screen, in place of the lesson's own")
            .toString());
    asShown->setObjectName("asShown");
    const std::shared_ptr<const World> shown = m_player.timeline().worldAfterTick().clone();
    const auto save = [this, &lesson, asShown, shown](const QString& path, Paper paper) {
        saveBytes(
            this, path,
            [&lesson, paper, world = asShown->isChecked() ? shown : nullptr](const Progress&) {
                return handoutPdf(
                    lesson, world ? *world : Timeline(lesson, openingScene(lesson)).world(), paper);
            });
    };
    askPdfPath(this, Text("Article", "Save the handout"), lesson.title.toString() + ".pdf", save,
               asShown);
}

void ArticlePanel::editCopy()
{
    const Lesson& lesson = m_player.lesson();
    const QString path = ownArticlePath(lesson, currentLanguage());
    const auto copy = [&lesson, language = currentLanguage()](const Progress&) {
        makeOwnArticle(lesson, language);
    };
    runTask(this, Text("Files", "Saving…"), copy, [this, path] {
        retranslate();
        confirm(this,
                Text("Article",
                     "Your copy is {path}\n\nEdit it in any text editor; each save shows here "
                     "at once. Delete it to get the original back.")
                    .fill({{"path", shownPath(path)}}),
                Text("Article", "Open it"),
                [this, path] { openElsewhere(this, QUrl::fromLocalFile(path)); });
    });
}

} // namespace pixelaula
