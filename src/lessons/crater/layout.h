// Where the elements lie: on our own page, or on a student's picture.
#pragma once

#include "core/scene.h"
#include "lessons/crater/page.h"

namespace pixelaula::crater {

/// The elements of our own page, by their numbers.
enum Part { Background, Navbar, Image, Card, Button, OtherButton, Paragraph, Icon, OtherIcon };

constexpr QRect partRects[] = {pageRect,          {0, 0, 240, 14},    {6, 22, 132, 70},
                               {146, 22, 88, 46}, {146, 76, 40, 14},  {194, 76, 40, 14},
                               {8, 98, 150, 28},  {170, 100, 22, 22}, {204, 100, 28, 24}};

/// Our own page if the art is empty. Throws Error for art that cannot be a page.
Page pageOf(const Art& art);
Art ownArt();

} // namespace pixelaula::crater
