// The benchmark's sections. Each prints its own tables.
#pragma once

namespace pixelaula::bench {

void measureDiscs();
void measureShots();
void measureTimeline();
void measureWindow();
void measureStart();
void measureMemory();
void measureWide();
void measureWaiting();
void measureRules();

} // namespace pixelaula::bench
