// What the walker looks like: the parts that dress its bones.
#include "lessons/sheet/drawing/drawing.h"

namespace pixelaula::sheet {

std::vector<Part> partsOf(const Pose& pose)
{
    std::vector<Part> parts;
    const double u = pose.unit;
    const auto line = [&](QPointF from, QPointF to, double radius, const Material& material) {
        parts.push_back({{from, to, pose.radius(radius)}, material});
    };
    const auto leg = [&](const Limb& limb, const Material& cloth, const Material& shoe) {
        line(limb.root, limb.joint, 1.5, cloth);
        line(limb.joint, limb.tip, 1.2, cloth);
        line(limb.tip, limb.tip + QPointF(2 * u, 0), 1.2, shoe);
    };
    const auto arm = [&](const Limb& limb, const Material& sleeve) {
        line(limb.root, limb.joint, 1.2, sleeve);
        line(limb.joint, limb.tip, 1, sleeve);
        line(limb.tip, limb.tip, 1.2, material::skin);
    };
    const auto onHead = [&](double x, double y) { return pose.head + u * QPointF(x, y); };

    arm(pose.arms[1], material::farArm);
    leg(pose.legs[1], material::farLeg, material::farArm);
    leg(pose.legs[0], material::nearLeg, material::cap);
    line(pose.hip - QPointF(0, 1.8 * u), pose.shoulder + QPointF(0, u), 2.6, material::shirt);
    // The scarf flutters twice in each cycle.
    line(onHead(-2, 4.4), onHead(-7.5, 4 + 1.4 * sin(2 * pose.phase)), 0.9, material::cap);
    arm(pose.arms[0], material::nearArm);
    line(onHead(-1.6, -0.4), onHead(-1.6, -0.4), 3.5, material::hair);
    line(onHead(1, 0.6), onHead(1.4, 0.6), 3.6, material::skin);
    line(onHead(-2.2, -3), onHead(1.8, -3.2), 2, material::cap);
    line(onHead(0, -2.1), onHead(6.2, -2.1), 0.8, material::cap);
    line(onHead(2.5, 0.4), onHead(2.5, 1.2), 0.6, material::hair);
    return parts;
}

} // namespace pixelaula::sheet
