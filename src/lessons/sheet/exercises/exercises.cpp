#include "lessons/sheet/exercises/exercises.h"

namespace pixelaula::sheet {

std::vector<Exercise> exercises()
{
    return {{"atlasSize", Text("Sheet", "The size of an atlas"), askAtlasSize},
            {"framePlace", Text("Sheet", "Find the frame"), askFramePlace},
            {"frameNow", Text("Sheet", "Which frame shows now"), askFrameNow},
            {"corner", Text("Sheet", "Subtract the pivot"), askCorner},
            {"outline", Text("Sheet", "Paint the outline"), askOutline},
            {"cssEnd", Text("Sheet", "Finish the CSS rule"), askCssEnd},
            {"halo", Text("Sheet", "Get rid of the halo"), askHalo}};
}

} // namespace pixelaula::sheet
