// A student's rules in a world: reading them, and finding which are in use.
#pragma once

#include "engine/lesson.h"

namespace pixelaula {

/// Throws an Error that names what is unknown.
const RuleSpec& ruleWithId(const Lesson& lesson, const QString& id);
/// As a file holds it. The Error names the rule, the line and the column. Null if it is blank.
std::shared_ptr<const TypedRule> readRule(const RuleSpec& spec, const QJsonValue& text);

TypedRules typedRulesOf(const Lesson& lesson, const World& world);
/// As a scene's `rules`.
QJsonObject ruleTextsOf(const Lesson& lesson, const World& world);
bool isInUse(const Lesson& lesson, const World& world, const TypedRule& rule);
/// Empty for the built-in rule.
QString textOf(const RuleSpec& spec, const World& world);
/// The built-in formula, as a student would type it.
QString builtInText(const Lesson& lesson, const RuleSpec& spec);

/// One of the lesson's own texts, with the region's decimal sign.
QString withRegionalPoints(const QString& text);

Event ruleEvent(const RuleSpec& spec, const QString& text);
/// `values` must hold every input.
std::vector<double> outputsOf(const TypedRule& rule, const Variables& values);

} // namespace pixelaula
