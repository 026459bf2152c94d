// Most changes to the bytes of JSON only break its syntax. These change one of its values instead,
// and so reach the code behind the parser.
#include "core/random.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t room);

namespace pixelaula::testing {
namespace {

QJsonValue awkwardValue(const QJsonValue& old, Random& random)
{
    static const std::vector<QJsonValue> edges{
        0,      1,     -1,   2,     0.5, 1e-9,  1e-320,       255,          256,
        360,    4095,  4096, 65536, 1e6, -1e6,  64e6,         0x1p31 - 1,   -0x1p31,
        0x1p53, 1e308, true, false, "",  "{x}", QJsonValue(), QJsonArray(), QJsonObject()};
    if (old.isDouble() && random.chance(0.5)) {
        const double factor = random.unit() * 3 - 0.5;
        const double scaled = old.toDouble() * factor + random.unit();
        return random.chance(0.7) ? std::round(scaled) : scaled;
    }
    return random.pick(edges);
}

QJsonValue mutated(const QJsonValue& value, Random& random)
{
    const auto place = [&](qsizetype count) {
        return static_cast<qsizetype>(random.unit() * static_cast<double>(count));
    };
    const bool goesIn = random.chance(0.95);
    const bool removes = random.chance(0.08);
    if (QJsonObject object = value.toObject(); goesIn && !object.isEmpty()) {
        const QString key = object.keys().at(place(object.size()));
        object.insert(key, removes ? QJsonValue::Undefined : mutated(object.value(key), random));
        return object;
    }
    if (QJsonArray array = value.toArray(); goesIn && !array.isEmpty()) {
        const qsizetype index = place(array.size());
        const QJsonValue entry = random.chance(0.2) ? array.at(index) : array.takeAt(index);
        if (!removes) {
            array.insert(index, mutated(entry, random));
        }
        return array;
    }
    return awkwardValue(value, random);
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t room, unsigned seed)
{
    Random random(seed);
    const QJsonDocument document = QJsonDocument::fromJson({data, static_cast<qsizetype>(size)});
    if (document.isObject() && random.chance(0.7)) {
        const QByteArray bytes = QJsonDocument(mutated(document.object(), random).toObject())
                                     .toJson(QJsonDocument::Compact);
        if (std::size_t(bytes.size()) <= room) {
            std::ranges::copy(bytes, data);
            return bytes.size();
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}

} // namespace pixelaula::testing
