// The article with a reader's tools: contents, find, text size, a second language, a handout.
#pragma once

#include "classroom/articles/article.h"
#include "widgets/localized.h"
#include "widgets/play/player.h"
#include "widgets/reading/file_watch.h"

#include <QMenu>

namespace Ui {
class ArticlePanel;
}

namespace pixelaula {

class ArticleDocument;
class ArticleView;

class ArticlePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit ArticlePanel(Player& player, QWidget* parent = nullptr);
    ~ArticlePanel() override;

    /// Those of the introduction.
    [[nodiscard]] QStringList openingFormulas() const { return m_setups.value("intro").formulas; }
    /// Shows the paragraph about an operation.
    void explain(const QString& operation);
    void startFinding();
    void saveHandout();
    void editCopy();

signals:
    void formulasWanted(const QStringList& formulas);
    void setupRequested(const pixelaula::Setup& setup);
    void columnsChanged(int columns);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Made only when it is first needed, which is usually when it is first shown.
    ArticleDocument& document();
    void reload();
    void fillContents();
    void fillOptions();
    void resizeText(int change);
    void find(bool next);

    Player& m_player;
    std::unique_ptr<Ui::ArticlePanel> m_ui;
    ArticleView* m_view;
    QMap<QString, Setup> m_setups;
    Article m_article;
    QString m_beside; ///< The second language, if there is one.
    QMenu m_contents;
    QMenu m_options;
    FileWatch m_ownCopy;
    bool m_needsReload = true;
    bool m_hasBeenPainted = false;
};

} // namespace pixelaula
