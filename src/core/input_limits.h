// Input past these sizes is refused at once.
#pragma once

namespace pixelaula::limits {

constexpr int fileBytes = 32 * 1024 * 1024;
constexpr int ticks = 1'000'000;
constexpr int canvasSide = 4096;
constexpr int imagePixels = 64'000'000;
constexpr int frames = 4096;
constexpr int worksheetVariants = 500;
constexpr int ruleLetters = 4000;
constexpr int ruleBrackets = 64;

} // namespace pixelaula::limits
