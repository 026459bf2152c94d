// A scene, and how the page shows it: what "Try it", a walkthrough's stop and "Show me" set up.
#pragma once

#include "core/scene_file.h"

#include <QStringList>

namespace pixelaula {

struct Setup {
    bool operator==(const Setup&) const = default;

    Scene scene;
    QStringList overlays;
    QStringList formulas; ///< Those in view, with their sliders.
    QStringList covered;  ///< Formulas whose result is hidden until the class has worked it out.
    QString tool;
    bool playing = false;
    std::optional<QRectF> subject; ///< What the stage looks at. Without it, the step, or all.
    bool takesOwnArt = false; ///< A "Try it" that makes as much sense on the student's own art.
};

Setup setupFromJson(const QJsonObject& object, ImageTable& images);
QJsonObject setupToJson(const Setup& setup, ImageTable& images);

} // namespace pixelaula
