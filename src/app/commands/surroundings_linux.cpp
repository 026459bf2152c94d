#include "app/commands/surroundings.h"

// The portable folder's launcher does all that is needed.
void pixelaula::platform::prepareSurroundings() {}
