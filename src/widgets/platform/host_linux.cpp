#include "widgets/platform/host.h"

void (*const pixelaula::platform::claimFileType)() = nullptr;
