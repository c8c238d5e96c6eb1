#include "app/playfield/shape.h"

#include <array>
#include <span>
#include <utility>

namespace lanesmith {
namespace {

/// In tiles. `x` is across the field and `z` toward the camera, both through the middle; `y` is the
/// underside.
struct Box {
    float x, y, z;
    float width, height, depth;
    /// With no alpha, it is a shade of the instance's paint; otherwise a colour of its own.
    QRgb colour;
};

constexpr QRgb paint = 0x00ffffff;
constexpr QRgb darkPaint = 0x00d2d2d2;
constexpr QRgb white = 0xfff6f7fb;
constexpr QRgb glass = 0xff27344d;
constexpr QRgb tyre = 0xff20222b;
constexpr QRgb steel = 0xffaab2c2;
constexpr QRgb lamp = 0xfffff2a8;
constexpr QRgb tailLamp = 0xffd92f3d;
constexpr QRgb bark = 0xff7d5238;
constexpr QRgb socks = 0xff43281f;

// clang-format off
constexpr std::array block{Box{0, 0, 0, 1, 1, 1, paint}};

constexpr std::array roundTree{
    Box{0, 0,     0, .26F, .34F, .26F, bark},
    Box{0, .30F,  0, .76F, .22F, .76F, darkPaint},
    Box{0, .52F,  0, .76F, .38F, .76F, paint},
    Box{0, .90F,  0, .50F, .18F, .50F, paint},
};

constexpr std::array pineTree{
    Box{0, 0,     0, .22F, .28F, .22F, bark},
    Box{0, .24F,  0, .80F, .28F, .80F, darkPaint},
    Box{0, .52F,  0, .58F, .30F, .58F, paint},
    Box{0, .82F,  0, .34F, .30F, .34F, paint},
};

constexpr std::array rock{
    Box{ 0,    0,     0,    .74F, .30F, .66F, darkPaint},
    Box{-.06F, .30F, -.03F, .50F, .20F, .48F, paint},
    Box{ .30F, 0,     .30F, .26F, .16F, .22F, paint},
};

constexpr std::array flowers{
    Box{-.22F, 0,  .12F, .09F, .07F, .09F, paint},
    Box{ .05F, 0, -.20F, .09F, .09F, .09F, paint},
    Box{ .24F, 0,  .20F, .07F, .06F, .07F, white},
};

constexpr std::array pad{
    Box{ 0,    0,     0,    .82F, .06F, .56F, paint},
    Box{ 0,    0,     0,    .56F, .06F, .82F, paint},
    Box{ 0,    0,     0,    .72F, .06F, .72F, paint},
    Box{ .16F, .06F,  0,    .42F, .01F, .06F, darkPaint},
    Box{-.22F, .06F, -.22F, .16F, .08F, .16F, 0xffffb3d4},
};

constexpr std::array logTile{
    Box{ 0,    0,     0,    1,    .20F, .72F, darkPaint},
    Box{ 0,    .20F,  0,    1,    .08F, .52F, paint},
    Box{-.14F, .28F,  .10F, .40F, .01F, .06F, darkPaint},
    Box{ .22F, .28F, -.12F, .28F, .01F, .06F, darkPaint},
};

constexpr std::array sleepers{
    Box{-.25F, 0, 0, .18F, .05F, .86F, 0xff77605a},
    Box{ .25F, 0, 0, .18F, .05F, .86F, 0xff77605a},
};

constexpr std::array railSignal{
    Box{0, 0,    0, .10F, .30F, .10F, white},
    Box{0, .30F, 0, .10F, .22F, .10F, tailLamp},
    Box{0, .52F, 0, .10F, .30F, .10F, white},
    Box{0, .82F, 0, .62F, .30F, .12F, tyre},
};

constexpr std::array car{
    Box{ 0,    .12F,  0,    1.5F, .28F, .74F, paint},
    Box{-.10F, .40F,  0,    .80F, .19F, .64F, glass},
    Box{-.12F, .40F,  0,    .08F, .19F, .66F, paint},
    Box{-.12F, .59F,  0,    .76F, .06F, .66F, white},
    Box{ .46F, 0,     0,    .28F, .26F, .80F, tyre},
    Box{-.46F, 0,     0,    .28F, .26F, .80F, tyre},
    Box{ .46F, .08F,  0,    .10F, .10F, .82F, steel},
    Box{-.46F, .08F,  0,    .10F, .10F, .82F, steel},
    Box{ .72F, .29F,  .25F, .08F, .12F, .16F, lamp},
    Box{ .72F, .29F, -.25F, .08F, .12F, .16F, lamp},
    Box{-.73F, .31F,  0,    .06F, .10F, .62F, tailLamp},
};

constexpr std::array van{
    Box{ 0,    .12F,  0,    1.5F,  .30F, .74F, paint},
    Box{-.14F, .42F,  0,    1.16F, .20F, .68F, glass},
    Box{-.40F, .42F,  0,    .66F,  .20F, .70F, darkPaint},
    Box{-.16F, .62F,  0,    1.14F, .08F, .70F, paint},
    Box{ .46F, 0,     0,    .28F,  .26F, .80F, tyre},
    Box{-.46F, 0,     0,    .28F,  .26F, .80F, tyre},
    Box{ .46F, .08F,  0,    .10F,  .10F, .82F, steel},
    Box{-.46F, .08F,  0,    .10F,  .10F, .82F, steel},
    Box{ .72F, .31F,  .25F, .08F,  .12F, .16F, lamp},
    Box{ .72F, .31F, -.25F, .08F,  .12F, .16F, lamp},
};

constexpr std::array policeCar{
    Box{ 0,    .12F, 0, 1.5F, .28F, .72F, paint},
    Box{-.04F, .13F, 0, .62F, .28F, .74F, white},
    Box{-.06F, .40F, 0, .80F, .17F, .62F, glass},
    Box{-.08F, .57F, 0, .74F, .06F, .64F, white},
    Box{ .48F, 0,    0, .32F, .26F, .78F, tyre},
    Box{-.48F, 0,    0, .32F, .26F, .78F, tyre},
    Box{ .72F, .29F, 0, .08F, .12F, .60F, lamp},
};

constexpr std::array truckCab{
    Box{ 0,    .14F, 0, .70F, .36F, .80F, paint},
    Box{ 0,    .50F, 0, .66F, .22F, .76F, glass},
    Box{-.22F, .50F, 0, .26F, .22F, .80F, paint},
    Box{-.02F, .72F, 0, .66F, .08F, .80F, paint},
    Box{ .33F, .26F, 0, .06F, .12F, .66F, lamp},
};

constexpr std::array axle{
    Box{0, 0,    0, .32F, .30F, .86F, tyre},
    Box{0, .09F, 0, .12F, .12F, .88F, steel},
};

constexpr std::array engine{
    Box{ 0,    .08F, 0, 2.60F, .16F, .66F, tyre},
    Box{ 0,    .24F, 0, 2.75F, .34F, .82F, paint},
    Box{ 0,    .38F, 0, 2.76F, .08F, .84F, lamp},
    Box{-.20F, .58F, 0, 2.30F, .24F, .78F, glass},
    Box{-.55F, .58F, 0, 1.62F, .24F, .82F, paint},
    Box{-.22F, .82F, 0, 2.28F, .10F, .82F, white},
    Box{-.60F, .92F, 0, .80F,  .08F, .44F, steel},
};

constexpr std::array wagon{
    Box{0, .08F, 0, 2.75F, .18F, .60F, tyre},
    Box{0, .24F, 0, 2.60F, .60F, .82F, paint},
    Box{0, .38F, 0, 2.61F, .08F, .84F, lamp},
    Box{-.80F, .56F, 0, .56F, .20F, .84F, glass},
    Box{ 0,    .56F, 0, .56F, .20F, .84F, glass},
    Box{ .80F, .56F, 0, .56F, .20F, .84F, glass},
    Box{0, .84F, 0, 2.56F, .08F, .76F, white},
};

constexpr std::array fox{
    Box{-.13F, 0,     .02F, .12F, .12F, .40F, socks},
    Box{ .13F, 0,     .02F, .12F, .12F, .40F, socks},
    Box{ 0,    .10F,  .04F, .42F, .28F, .46F, paint},
    Box{ 0,    .32F, -.06F, .46F, .07F, .40F, 0xff1fb6c9},
    Box{ 0,    .38F, -.10F, .52F, .32F, .40F, paint},
    Box{ 0,    .38F, -.14F, .54F, .12F, .34F, white},
    Box{ 0,    .40F, -.36F, .20F, .13F, .14F, white},
    Box{ 0,    .47F, -.43F, .09F, .07F, .05F, tyre},
    Box{-.14F, .55F, -.30F, .07F, .08F, .02F, tyre},
    Box{ .14F, .55F, -.30F, .07F, .08F, .02F, tyre},
    Box{-.17F, .70F, -.04F, .15F, .10F, .10F, paint},
    Box{ .17F, .70F, -.04F, .15F, .10F, .10F, paint},
    Box{-.17F, .80F, -.04F, .11F, .07F, .10F, socks},
    Box{ .17F, .80F, -.04F, .11F, .07F, .10F, socks},
    Box{ 0,    .22F,  .34F, .20F, .20F, .20F, paint},
    Box{ 0,    .32F,  .46F, .17F, .17F, .13F, white},
};

// It flies toward +z. Scaling its height beats its wings.
constexpr std::array owl{
    Box{ 0,    0,     0,    .56F, .46F, .80F, bark},
    Box{ 0,    .16F,  .52F, .62F, .50F, .40F, 0xffa9764f},
    Box{ 0,    .22F,  .70F, .50F, .34F, .06F, white},
    Box{-.13F, .36F,  .73F, .12F, .12F, .03F, tyre},
    Box{ .13F, .36F,  .73F, .12F, .12F, .03F, tyre},
    Box{ 0,    .22F,  .76F, .10F, .12F, .10F, 0xffffc933},
    Box{ 0,    .34F,  .05F, 1.9F, .10F, .62F, 0xff96643f},
    Box{-1.2F, .46F, -.04F, .60F, .08F, .48F, socks},
    Box{ 1.2F, .46F, -.04F, .60F, .08F, .48F, socks},
    Box{ 0,    .20F, -.58F, .44F, .08F, .40F, socks},
};

constexpr std::array coin{
    Box{0, 0,    0, .26F, .50F, .12F, paint},
    Box{0, .06F, 0, .38F, .38F, .12F, paint},
    Box{0, .12F, 0, .50F, .26F, .12F, paint},
    Box{0, .13F, 0, .10F, .24F, .15F, lamp},
};

constexpr std::array gem{
    Box{0, 0,    0, .12F, .12F, .12F, darkPaint},
    Box{0, .12F, 0, .28F, .12F, .28F, darkPaint},
    Box{0, .24F, 0, .42F, .14F, .42F, paint},
    Box{0, .38F, 0, .24F, .07F, .24F, white},
};

constexpr std::array flag{
    Box{0,    0,     0, .24F, .10F, .24F, white},
    Box{0,    0,     0, .08F, 1.4F, .08F, white},
    Box{0,    1.4F,  0, .15F, .13F, .15F, 0xffffd21f},
    Box{.16F, .82F,  0, .24F, .54F, .08F, paint},
    Box{.38F, .90F,  0, .20F, .38F, .08F, paint},
    Box{.56F, 1.0F,  0, .16F, .18F, .08F, paint},
};

constexpr std::array blossom{
    Box{0, 0,    0, .14F, .60F, .14F, 0xff3f9e45},
    Box{0, .60F, 0, .90F, .14F, .32F, paint},
    Box{0, .60F, 0, .32F, .14F, .90F, paint},
    Box{0, .62F, 0, .34F, .18F, .34F, 0xffffe066},
};

constexpr std::array butterfly{
    Box{0, 0,     0,    .04F, .06F, .20F, socks},
    Box{0, .02F, -.05F, .36F, .02F, .12F, paint},
    Box{0, .02F,  .06F, .24F, .02F, .10F, darkPaint},
};

constexpr std::array bush{
    Box{ 0,    0,     0,    .80F, .32F, .66F, darkPaint},
    Box{-.06F, .32F,  0,    .56F, .18F, .50F, paint},
    Box{ .22F, .10F,  .32F, .10F, .10F, .06F, tailLamp},
};

constexpr std::array bench{
    Box{-.34F, 0,     0,    .06F, .20F, .40F, tyre},
    Box{ .34F, 0,     0,    .06F, .20F, .40F, tyre},
    Box{ 0,    .20F,  0,    .86F, .07F, .46F, paint},
    Box{ 0,    .27F, -.22F, .86F, .28F, .07F, darkPaint},
};

constexpr std::array crate{
    Box{0, 0,    0, .56F, .52F, .56F, darkPaint},
    Box{0, 0,    0, .62F, .10F, .62F, paint},
    Box{0, .44F, 0, .62F, .10F, .62F, paint},
    Box{0, 0,    0, .12F, .55F, .64F, bark},
};

constexpr std::array fence{
    Box{-.33F, 0,    0, .12F, .52F, .10F, paint},
    Box{ 0,    0,    0, .12F, .52F, .10F, paint},
    Box{ .33F, 0,    0, .12F, .52F, .10F, paint},
    Box{ 0,    .26F, 0, 1,    .10F, .06F, darkPaint},
};

constexpr std::array hay{
    Box{ 0,    0, 0, .78F, .40F, .52F, paint},
    Box{-.20F, 0, 0, .06F, .41F, .54F, 0xffc2863a},
    Box{ .20F, 0, 0, .06F, .41F, .54F, 0xffc2863a},
};

constexpr std::array streetLamp{
    Box{0, 0,     0, .22F, .14F, .22F, paint},
    Box{0, 0,     0, .08F, 1,    .08F, paint},
    Box{0, 1,     0, .24F, .24F, .24F, lamp},
    Box{0, 1.24F, 0, .30F, .06F, .30F, paint},
};

constexpr std::array signpost{
    Box{ 0,    0,    0,    .09F, .86F, .09F, bark},
    Box{ .10F, .62F, .06F, .52F, .18F, .05F, paint},
    Box{-.10F, .38F, .06F, .48F, .18F, .05F, paint},
};

constexpr std::array turtle{
    Box{-.06F, .06F,  0,    .68F, .13F, .44F, darkPaint},
    Box{-.06F, .06F,  0,    .50F, .13F, .62F, darkPaint},
    Box{-.06F, .19F,  0,    .44F, .09F, .40F, paint},
    Box{-.06F, .28F,  0,    .18F, .01F, .18F, 0xfff2dfa0},
    Box{ .38F, .08F,  0,    .22F, .17F, .22F, 0xffd3e87a},
    Box{ .42F, .21F,  0,    .05F, .05F, .24F, tyre},
    Box{ .16F, .03F,  0,    .17F, .08F, .90F, 0xffd3e87a},
    Box{-.28F, .03F,  0,    .13F, .08F, .78F, 0xffd3e87a},
};
// Broad, pale and toothed, so that it is no tail even while the jaws are shut.
constexpr std::array crocodileHead{
    Box{-.28F, 0,     0,    .44F, .29F, .78F, paint},
    Box{ .21F, 0,     0,    .58F, .21F, .56F, 0xffc4dd6e},
    Box{ .21F, .08F,  0,    .60F, .05F, .58F, 0xffb81f38},
    Box{ .04F, .06F,  0,    .09F, .14F, .68F, white},
    Box{ .22F, .06F,  0,    .09F, .14F, .68F, white},
    Box{ .40F, .06F,  0,    .09F, .14F, .68F, white},
    Box{-.22F, .29F,  .25F, .22F, .17F, .20F, 0xffffe14d},
    Box{-.22F, .29F, -.25F, .22F, .17F, .20F, 0xffffe14d},
    Box{-.19F, .33F,  .25F, .07F, .14F, .22F, tyre},
    Box{-.19F, .33F, -.25F, .07F, .14F, .22F, tyre},
    Box{ .41F, .21F,  .12F, .08F, .03F, .08F, tyre},
    Box{ .41F, .21F, -.12F, .08F, .03F, .08F, tyre},
};
constexpr std::array crocodileBack{
    Box{ 0,    0,     0,    1,    .18F, .74F, darkPaint},
    Box{ 0,    .18F,  0,    1,    .08F, .58F, paint},
    Box{-.25F, .26F,  0,    .16F, .04F, .40F, darkPaint},
    Box{ .25F, .26F,  0,    .16F, .04F, .40F, darkPaint},
    Box{ 0,    0,     0,    .20F, .08F, .94F, paint},
};
constexpr std::array crocodileTail{
    Box{ .25F, 0,     0,    .50F, .24F, .58F, paint},
    Box{-.14F, 0,     0,    .30F, .20F, .40F, paint},
    Box{-.39F, 0,     0,    .22F, .14F, .22F, darkPaint},
    Box{ .10F, .24F,  0,    .60F, .04F, .10F, darkPaint},
};
// An upper jaw that stands open, over a red mouth.
constexpr std::array jaw{
    Box{ .10F, 0,     0,    .80F, .04F, .52F, 0xffe8354a},
    Box{-.26F, 0,     0,    .14F, .50F, .50F, 0xffb81f38},
    Box{-.32F, .10F,  0,    .20F, .44F, .56F, paint},
    Box{-.14F, .48F,  0,    .32F, .16F, .54F, paint},
    Box{ .12F, .60F,  0,    .30F, .16F, .50F, paint},
    Box{ .06F, .46F,  0,    .07F, .14F, .54F, white},
    Box{ .22F, .48F,  0,    .07F, .14F, .52F, white},
    Box{ .44F, .04F,  .22F, .08F, .16F, .08F, white},
    Box{ .44F, .04F, -.22F, .08F, .16F, .08F, white},
    Box{ .18F, .04F,  .24F, .08F, .14F, .08F, white},
    Box{ .18F, .04F, -.24F, .08F, .14F, .08F, white},
};
constexpr std::array snakeHead{
    Box{ 0,    .04F,  0,    .34F, .24F, .36F, paint},
    Box{ .08F, .24F,  .11F, .08F, .07F, .08F, 0xffffe14d},
    Box{ .08F, .24F, -.11F, .08F, .07F, .08F, 0xffffe14d},
    Box{ .21F, .10F,  0,    .10F, .03F, .08F, tailLamp},
};
// Its pale face stands out on a log as on the water.
constexpr std::array otter{
    Box{-.06F, 0,     0,    .52F, .22F, .36F, paint},
    Box{ .31F, .08F,  0,    .30F, .32F, .38F, 0xfff3e0c4},
    Box{ .20F, .22F,  0,    .12F, .19F, .40F, paint},
    Box{ .47F, .22F,  0,    .06F, .08F, .10F, tyre},
    Box{ .38F, .34F,  .12F, .07F, .07F, .15F, tyre},
    Box{ .38F, .34F, -.12F, .07F, .07F, .15F, tyre},
    Box{ .20F, .38F,  0,    .08F, .06F, .42F, darkPaint},
    Box{ .08F, 0,     0,    .10F, .08F, .56F, darkPaint},
    Box{-.22F, 0,     0,    .10F, .08F, .56F, darkPaint},
    Box{-.41F, .04F,  0,    .20F, .10F, .14F, darkPaint},
};
constexpr auto spikes = [] {
    std::array<Box, 10> boxes{};
    for (std::size_t index = 0; const auto& [x, z] : {std::pair{0.F, 0.F}, {-.27F, -.27F}, {.27F, -.27F}, {-.27F, .27F}, {.27F, .27F}}) {
        boxes[index++] = {x, 0, z, .17F, .26F, .17F, paint};
        boxes[index++] = {x, .26F, z, .07F, .26F, .07F, white};
    }
    return boxes;
}();
constexpr std::array gateBars{
    Box{-.46F, 0,     0, .08F, .76F, .16F, tyre},
    Box{ .46F, 0,     0, .08F, .76F, .16F, tyre},
    Box{-.28F, 0,     0, .08F, .70F, .08F, darkPaint},
    Box{ 0,    0,     0, .08F, .70F, .08F, darkPaint},
    Box{ .28F, 0,     0, .08F, .70F, .08F, darkPaint},
    Box{ 0,    .22F,  0, .88F, .10F, .12F, paint},
    Box{ 0,    .52F,  0, .88F, .16F, .12F, white},
    Box{ 0,    .515F, 0, .30F, .17F, .13F, tailLamp},
};
constexpr std::array bollard{
    Box{0, 0,    0, .44F, .66F, .44F, paint},
    Box{0, .38F, 0, .46F, .12F, .46F, 0xffffe14d},
    Box{0, .66F, 0, .30F, .07F, .30F, darkPaint},
};
constexpr std::array chevron{
    Box{ .10F, 0,  0,    .12F, .012F, .14F, paint},
    Box{ 0,    0,  .13F, .12F, .012F, .14F, paint},
    Box{ 0,    0, -.13F, .12F, .012F, .14F, paint},
    Box{-.10F, 0,  .26F, .12F, .012F, .14F, paint},
    Box{-.10F, 0, -.26F, .12F, .012F, .14F, paint},
};

constexpr std::array film{Box{0, 0, 0, 1, 0, 1, paint}};

constexpr std::array<std::span<const Box>, shapeCount> allBoxes{
    block, roundTree, pineTree, rock, flowers, pad, logTile, sleepers, railSignal,
    car, van, policeCar, truckCab, axle, engine, wagon, fox, fox, owl,
    coin, gem, flag, blossom, butterfly, bush, bench, crate, fence, hay, streetLamp, signpost,
    turtle, crocodileHead, crocodileBack, crocodileTail, jaw, snakeHead, otter, spikes, gateBars, bollard, chevron,
    film, film, fox};
// clang-format on

/// Seen from outside, `across` and then `up` go anticlockwise.
struct Face {
    QVector3D across;
    QVector3D up;
};

/// The top comes first. No camera sees an underside.
constexpr std::array faces{Face{{1, 0, 0}, {0, 0, -1}}, Face{{1, 0, 0}, {0, 1, 0}},
                           Face{{-1, 0, 0}, {0, 1, 0}}, Face{{0, 0, -1}, {0, 1, 0}},
                           Face{{0, 0, 1}, {0, 1, 0}}};

QVector4D colourOf(Shape shape, const Box& box) {
    constexpr QRgb ghostly = 0xffd9f3ff;
    constexpr QRgb outlineInk = 0xff1a1626;
    const QVector4D own = toVector(shape == Shape::FoxOutline ? outlineInk : box.colour);
    return shape == Shape::GhostFox ? own * 0.3F + toVector(ghostly) * 0.7F : own;
}

Surface builtFromBoxes(Shape shape) {
    constexpr float outlineWidth = 0.03F;
    // An outline is the model, a little larger and inside out, so that only its far side shows.
    const bool outline = shape == Shape::FoxOutline;
    const QVector3D swell = QVector3D(1, 1, 1) * (outline ? outlineWidth : 0);
    Surface surface;
    for (const Box& box : allBoxes[static_cast<std::size_t>(shape)]) {
        const QVector3D half = QVector3D(box.width, box.height, box.depth) / 2 + swell;
        const QVector3D centre(box.x, box.y + box.height / 2, box.z);
        for (const auto& [across, up] : std::span(faces).first(box.height > 0 ? faces.size() : 1)) {
            const QVector3D normal = QVector3D::crossProduct(across, up);
            surface.addQuad(centre + (outline ? -normal : normal) * half, across * half, up * half,
                            colourOf(shape, box));
        }
    }
    return surface;
}

} // namespace

const Surface& surfaceOf(Shape shape) {
    static const auto surfaces = [] {
        std::array<Surface, shapeCount> built;
        std::ranges::generate(built,
                              [next = 0]() mutable { return builtFromBoxes(static_cast<Shape>(next++)); });
        return built;
    }();
    return surfaces[static_cast<std::size_t>(shape)];
}

} // namespace lanesmith
