#include "core/formula/typed_rule.h"

#include "core/formula/commas.h"
#include "core/formula/expression_reader.h"
#include "core/formula/rule_meter.h"
#include "core/input_limits.h"
#include "core/language.h"

namespace pixelaula {
namespace {

void checkNewName(const Token& token, const RuleShape& shape, const QStringList& known)
{
    const QString name = symbolOf(token.text);
    const auto refuse = [&](const Text& why) {
        throw RuleMistake(token.place, why, {{"name", name}});
    };
    if (shape.inputs.contains(name)) {
        refuse(Text("Rules", "{name} is an input, so it cannot be set: choose another name."));
    }
    if (known.contains(name)) {
        refuse(Text("Rules", "{name} is already set above: choose another name."));
    }
    if (name == "π" || namedFunction(name) != nullptr) {
        refuse(Text("Rules", "{name} already has a meaning: choose another name."));
    }
}

/// Takes `name =` off the front. A bare expression at the end sets a rule's only output.
QString takeName(Tokens& line, bool isLast, const RuleShape& shape, const QStringList& known)
{
    if (QStringList{"const", "let", "var"}.contains(line[0].text) &&
        line[1].kind == Token::Kind::Name) {
        line.erase(line.begin());
    }
    if (line[0].kind == Token::Kind::Name && line[1].is("=")) {
        checkNewName(line[0], shape, known);
        const QString name = symbolOf(line[0].text);
        line.erase(line.begin(), line.begin() + 2);
        return name;
    }
    const auto unset = std::ranges::find_if(
        shape.outputs, [&](const Equation::Line& output) { return !known.contains(output.name); });
    if (!isLast || shape.outputs.size() > 1 || unset == shape.outputs.end()) {
        // A mistake within the line says more than this one.
        readExpression(line, known, shape.angles);
        throw RuleMistake(
            line[0].place,
            Text("Rules", "This line has no name: start it with one, as in {name} = …"),
            {{"name", isLast && unset != shape.outputs.end() ? unset->name : "q"}});
    }
    return unset->name;
}

std::optional<Knob> knobOf(const QString& name, const Tokens& line, AngleUnit angles)
{
    const Tokens tokens = withDecimalsJoined(line, angles);
    const bool isNegative = tokens[0].is("−");
    const Token& number = tokens[isNegative ? 1 : 0];
    if (number.kind != Token::Kind::Number || (&number)[1].kind != Token::Kind::End ||
        number.text.contains('e', Qt::CaseInsensitive) || number.text.size() > 9) {
        return std::nullopt;
    }
    const qsizetype start = tokens[0].place.start;
    return Knob{name,
                (isNegative ? -1 : 1) * number.text.toDouble(),
                static_cast<int>(number.text.section('.', 1).size()),
                {start, number.place.start + number.place.length - start}};
}

Equation zerosFor(const RuleShape& shape)
{
    std::vector<Equation::Line> lines;
    lines.reserve(shape.outputs.size());
    for (const Equation::Line& output : shape.outputs) {
        lines.push_back({output.name, 0});
    }
    return {shape.inputs, lines, shape.outputs};
}

} // namespace

QString Knob::turnedTo(double number, int places, QString text) const
{
    const QString before = text.mid(place.start, place.length);
    const QChar sign =
        before.contains(',') ? QChar(',') : (before.contains('.') ? QChar('.') : decimalSign());
    return text.replace(place.start, place.length,
                        QString::number(number, 'f', places).replace('.', sign));
}

std::shared_ptr<const TypedRule> TypedRule::read(const RuleShape& shape, const QString& text)
{
    if (text.size() > limits::ruleLetters) {
        throw RuleMistake({limits::ruleLetters, text.size() - limits::ruleLetters},
                          Text("Rules", "A rule can have {most} characters at most: shorten it."),
                          {{"most", limits::ruleLetters}});
    }
    return std::shared_ptr<TypedRule>(text.trimmed().isEmpty() ? nullptr
                                                               : new TypedRule(shape, text));
}

TypedRule::TypedRule(const RuleShape& shape, const QString& text)
    : m_shape(shape), m_text(text), m_parts(partsOf(shape, text)),
      m_program(shape.inputs, m_parts.equation), m_idle(shape.inputs, zerosFor(shape))
{
}

TypedRule::Parts TypedRule::partsOf(const RuleShape& shape, const QString& text)
{
    Parts parts;
    QStringList known = shape.inputs;
    std::vector<Equation::Line> lines;
    std::vector<Tokens> typed = linesOfTokens(text);
    for (Tokens& line : typed) {
        parts.places.push_back(line[0].place);
        const QString name = takeName(line, &line == &typed.back(), shape, known);
        lines.push_back({name, readExpression(line, known, shape.angles)});
        known << name;
        if (const std::optional<Knob> knob = knobOf(name, line, shape.angles)) {
            parts.knobs.push_back(*knob);
        }
    }
    for (const Equation::Line& output : shape.outputs) {
        if (!known.contains(output.name)) {
            throw RuleMistake(parts.places.empty() ? Place() : parts.places.back(),
                              Text("Rules", "The rule never sets {name}: add a line {name} = …"),
                              {{"name", output.name}});
        }
    }
    parts.equation = {shape.inputs, lines, shape.outputs};
    return parts;
}

void TypedRule::call(std::span<const double> inputs, std::span<double> outputs) const
{
    if (!RuleMeter::pay(*this, m_program.cost())) {
        m_idle.run(inputs, outputs);
    } else if (const std::optional<size_t> line = m_program.run(inputs, outputs)) {
        RuleMeter::noteNotFinite(*this, *line, inputs);
    }
}

LineAndColumn lineAndColumnOf(Place place, const QString& text)
{
    const QString before = text.left(place.start);
    return {before.count('\n') + 1, before.size() - before.lastIndexOf('\n')};
}

} // namespace pixelaula
