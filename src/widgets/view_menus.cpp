#include "widgets/view_menus.h"

#include "classroom/user_folder.h"
#include "core/language.h"
#include "core/text.h"

#include <QActionGroup>
#include <QMenu>

namespace pixelaula {
namespace {

struct MenuChoice {
    QString name;
    QString label;
    bool chosen;
    std::function<void()> choose;
};

/// Filled each time it opens, so that its words and its tick are always today's.
void offerChoices(QMenu& menu, const std::function<std::vector<MenuChoice>()>& choices)
{
    auto* group = new QActionGroup(&menu);
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, group, choices] {
        menu.clear();
        for (const MenuChoice& choice : choices()) {
            QAction* action = menu.addAction(choice.label, &menu, choice.choose);
            action->setObjectName(choice.name);
            action->setCheckable(true);
            action->setChecked(choice.chosen);
            group->addAction(action);
        }
    });
}

void chooseTheme(Theme theme)
{
    QSettings settings = userSettings();
    settings.setValue("scheme", static_cast<int>(theme.scheme));
    settings.setValue("size", theme.percent);
    theme.isForFingers = currentTheme().isForFingers;
    applyTheme(theme);
}

} // namespace

Theme rememberedTheme()
{
    const QSettings settings = userSettings();
    return {static_cast<Scheme>(std::clamp(settings.value("scheme").toInt(), 0,
                                           static_cast<int>(Scheme::HighContrast))),
            std::clamp(settings.value("size").toInt(), 100, 200)};
}

QString rememberedLanguage()
{
    const QString language = userSettings().value("language").toString();
    return availableLanguages().contains(language) ? language : systemLanguage();
}

void fillLanguageMenu(QMenu& menu)
{
    offerChoices(menu, [] {
        std::vector<MenuChoice> choices;
        for (const QString& language : availableLanguages()) {
            choices.push_back({"language:" + language, languageName(language),
                               language == currentLanguage(), [language] {
                                   userSettings().setValue("language", language);
                                   setLanguage(language);
                               }});
        }
        return choices;
    });
}

void fillSchemeMenu(QMenu& menu)
{
    offerChoices(menu, [] {
        std::vector<MenuChoice> choices;
        for (const Text& label :
             {Text("View", "Light"), Text("View", "Dark"), Text("View", "High contrast")}) {
            const Theme theme{static_cast<Scheme>(choices.size()), currentTheme().percent};
            choices.push_back({"scheme:" + QString::number(choices.size()), label.toString(),
                               theme.scheme == currentTheme().scheme,
                               [theme] { chooseTheme(theme); }});
        }
        return choices;
    });
}

void fillSizeMenu(QMenu& menu)
{
    offerChoices(menu, [] {
        std::vector<MenuChoice> choices;
        for (const int percent : {100, 125, 150, 175, 200}) {
            const Theme theme{currentTheme().scheme, percent};
            choices.push_back({"size:" + QString::number(percent), QString::number(percent) + "%",
                               percent == currentTheme().percent, [theme] { chooseTheme(theme); }});
        }
        return choices;
    });
}

} // namespace pixelaula
