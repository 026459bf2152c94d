// The functions that a student can call by name.
#pragma once

#include "core/formula/operators.h"
#include "core/text.h"
#include <QStringList>

namespace pixelaula {

enum class AngleUnit { Radians, Degrees };

struct NamedFunction {
    /// "clamp(v; low; high)", with the region's separator.
    [[nodiscard]] QString usage() const;

    QStringList names; ///< The usual one first.
    const Operator* op;
    const char* arguments;
    Text meaning;
    const Operator* inDegrees = op;
};

const std::vector<NamedFunction>& namedFunctions();
/// In any letter case. Null if there is none.
const NamedFunction* namedFunction(const QString& name);
const Operator* functionNamed(const QString& name, AngleUnit angles);

} // namespace pixelaula
