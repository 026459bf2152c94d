// Each *_test.cpp registers its QTest class here, under the name of its file.
#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <source_location>

namespace pixelaula::testing {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> create);

template <class Suite>
bool addSuite(std::source_location place = std::source_location::current())
{
    return addSuite(place.file_name(), [] { return std::make_unique<Suite>(); });
}

} // namespace pixelaula::testing
