// Shows an article, and lets the reader touch it: drag or type its numbers, try its scenes.
#pragma once

#include "classroom/articles/article_document.h"
#include "widgets/play/player.h"

#include <QTextBrowser>

namespace pixelaula {

class ArticleView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ArticleView(Player& player, QWidget* parent = nullptr);
    ~ArticleView() override;

    /// Keeps the reader at the same point of the same section.
    void display(const std::vector<Article>& columns, const ArticleStyle& style);
    [[nodiscard]] ArticleDocument& article() const { return *m_document; }

    void scrollTo(const QTextBlock& block);
    /// Scrolls to a paragraph, and tints it.
    void pointOut(const QTextBlock& block);

signals:
    /// It needs `display` again.
    void outdated();
    void sectionReached(int index);
    void tryRequested(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// A section, and how far through it.
    struct Place {
        int section = 0;
        double part = 0;
    };
    struct Drag {
        const Parameter* parameter;
        QPoint from;
        double value;
        bool moved = false;
    };

    [[nodiscard]] double topOf(const QTextBlock& block) const;
    [[nodiscard]] double topOfSection(int index) const;
    [[nodiscard]] Place placeAt(double y) const;
    void goTo(Place place);
    [[nodiscard]] const Parameter* parameterAt(QPoint point) const;
    void onScrolled();
    void followWorld();
    void activate(const Link& link, QPoint point);
    void edit(const Parameter& parameter, QPoint point);

    Player& m_player;
    std::unique_ptr<ArticleDocument> m_document;
    std::optional<Drag> m_drag;
    int m_section = 0;
    bool m_stale = false;
    bool m_holdingPlace = false;
};

} // namespace pixelaula
