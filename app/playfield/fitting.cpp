#include "app/playfield/fitting.h"

#include "app/playfield/ground.h"

namespace lanesmith {
namespace {

/// Any taller, and a model hides the lane behind it.
constexpr float tallest = 1.3F;
constexpr float vehicleWidth = 0.86F;
/// How much wider a model may be for its length than it was made, before all of it shrinks.
constexpr float mostSquash = 1.25F;

float scaleOf(const Look& look) {
    return static_cast<float>(look.scale) / wholeFraction;
}

/// A model, turned by the whole quarters of its look's turn. The rest of that comes after fitting.
class Turned {
public:
    Turned(const Model& model, const Look& look, int quarters)
        : m_model(model), m_look(look), m_quarters(quarters + qRound(look.turn / 90.0)) {}

    /// No side is nothing, so that a flat model can be fitted too.
    [[nodiscard]] QVector3D size() const {
        const QVector3D own = m_model.bounds.size();
        const auto side = [&](int axis) { return std::max(own[axis], own.length() / 1000); };
        return m_quarters % 2 == 0 ? QVector3D(side(0), side(1), side(2))
                                   : QVector3D(side(2), side(1), side(0));
    }

    [[nodiscard]] float scaleToFit(QVector3D room) const {
        const QVector3D ratios = room / size();
        return std::min({ratios.x(), ratios.y(), ratios.z()});
    }

    /// With a `deck`, that part of the model is at this height. Otherwise its underside is on the ground.
    [[nodiscard]] Piece placed(QVector3D scale, std::optional<float> deck = {}) const {
        const Bounds& bounds = m_model.bounds;
        const QVector3D middle = (bounds.low + bounds.high) / 2;
        Piece piece{.model = &m_model, .size = size() * scale};
        piece.transform.translate(0, deck.value_or(0) + static_cast<float>(m_look.lift) / 1000, 0);
        piece.transform.rotate(static_cast<float>(m_look.turn - 90 * qRound(m_look.turn / 90.0)), 0, 1, 0);
        piece.transform.scale(scale);
        piece.transform.rotate(static_cast<float>(90 * (m_quarters & 3)), 0, 1, 0);
        piece.transform.translate(-middle.x(), deck ? -bounds.deck : -bounds.low.y(), -middle.z());
        return piece;
    }

    [[nodiscard]] Piece fittedInto(QVector3D room, std::optional<float> deck = {}) const {
        return placed(QVector3D(1, 1, 1) * scaleToFit(room) * scaleOf(m_look), deck);
    }

private:
    const Model& m_model;
    const Look& m_look;
    int m_quarters;
};

/// One that is plainly longest along x is taken to face that way already.
int quartersToTravel(const Model& model) {
    if (model.bounds.size().x() > 1.25F * model.bounds.size().z()) {
        return 0;
    }
    return model.drivesAway ? -1 : 1;
}

/// The head, the middle and the tail of something that travels. They were made together, so they turn and
/// scale together.
struct Convoy {
    explicit Convoy(const Appearance& appearance)
        : look(appearance.look->written), quarters(quartersToTravel(*appearance.file)),
          middle(*appearance.file, look, quarters), head(turned(appearance.look->head)),
          tail(turned(appearance.look->tail)), girth(girthOf(middle)) {
        for (const std::optional<Turned>& end : {head, tail}) {
            girth = end ? std::min(girth, girthOf(*end)) : girth;
        }
    }

    [[nodiscard]] std::optional<Turned> turned(const SharedModel& model) const {
        return model ? std::optional(Turned(*model, look, quarters)) : std::nullopt;
    }
    [[nodiscard]] static float girthOf(const Turned& model) {
        return model.scaleToFit({std::numeric_limits<float>::max(), tallest, vehicleWidth});
    }
    [[nodiscard]] float lengthOf(const std::optional<Turned>& part) const {
        return part ? part->size().x() * girth : 0;
    }
    [[nodiscard]] bool alwaysRepeats() const { return head || tail || look.fit == Fit::Repeat; }

    const Look& look;
    int quarters;
    Turned middle;
    std::optional<Turned> head;
    std::optional<Turned> tail;
    float girth; ///< The scale at which all three fit the lane.
};

Pieces piecesOfTraveller(Convoy convoy, float length, std::optional<float> deck) {
    const bool repeats = convoy.alwaysRepeats() ||
                         (convoy.look.fit == Fit::Auto && length > 2 * convoy.lengthOf(convoy.middle));
    // Pieces that repeat always make up the object's length, so a scale only changes how many there are.
    const float overall = repeats ? 1 : scaleOf(convoy.look);
    convoy.girth *= scaleOf(convoy.look) / overall;
    if (convoy.head && 1.5F * length < convoy.lengthOf(convoy.head) + convoy.lengthOf(convoy.tail)) {
        convoy.tail.reset();
    }
    const float ends = convoy.lengthOf(convoy.head) + convoy.lengthOf(convoy.tail);
    const float fitting = std::min((length - ends) / convoy.lengthOf(convoy.middle), 4 * length);
    const int middles = std::max(repeats ? qRound(fitting) : 1, ends > 0 ? 0 : 1);
    const float stretch = length / (ends + static_cast<float>(middles) * convoy.lengthOf(convoy.middle));
    const float across = std::min(1.0F, mostSquash * stretch);

    Pieces pieces;
    float nose = length / 2;
    const auto append = [&](const std::optional<Turned>& part) {
        if (part) {
            Piece piece = part->placed(QVector3D(stretch, across, across) * convoy.girth * overall, deck);
            piece.share = convoy.lengthOf(part) * stretch;
            piece.ahead = nose - piece.share / 2;
            nose -= piece.share;
            pieces << piece;
        }
    };
    append(convoy.head);
    for (int nth = 0; nth < middles; ++nth) {
        append(convoy.middle);
    }
    append(convoy.tail);
    return pieces;
}

QVector3D roomFor(const PosedObject& body) {
    constexpr float margin = 0.1F;
    switch (body.object.kind) {
    case ObjectKind::Coin:
    case ObjectKind::Bonus:
        return QVector3D(1, 1, 1) *
               (body.object.kind == ObjectKind::Coin && body.object.value > 1 ? 0.7F : 0.55F);
    case ObjectKind::Prop:
        return {body.length - margin, tallest, 1 - margin};
    default:
        return QVector3D(1 - margin, tallest, 1 - margin) * body.scale;
    }
}

} // namespace

Pieces piecesOf(const Appearance& appearance, const PosedObject& body) {
    std::optional<float> deck;
    if (body.object.role == Role::Bears && !isSpawn(body.object.kind)) {
        const LaneKind water = travels(body.object) ? LaneKind::River : LaneKind::Pond;
        deck = standingHeight(water) - surfaceHeight(water);
    }
    if (travels(body.object)) {
        return piecesOfTraveller(Convoy(appearance), body.length, deck);
    }
    Piece piece = Turned(*appearance.file, appearance.look->written, 0).fittedInto(roomFor(body), deck);
    piece.share = body.length;
    return {piece};
}

float naturalLengthOf(const Appearance& appearance) {
    const Convoy convoy(appearance);
    return (convoy.lengthOf(convoy.head) + convoy.lengthOf(convoy.middle) + convoy.lengthOf(convoy.tail)) *
           (convoy.alwaysRepeats() ? scaleOf(convoy.look) : 1);
}

Piece playerPieceOf(const Appearance& appearance) {
    return Turned(*appearance.file, appearance.look->written, 2).fittedInto({0.9F, 1, 0.9F});
}

Piece groundPieceOf(const Appearance& appearance) {
    const Turned tile(*appearance.file, appearance.look->written, 0);
    const QVector3D size = tile.size();
    return tile.placed(QVector3D(1 / size.x(), 1 / std::max(size.x(), size.z()), 1 / size.z()) *
                           scaleOf(appearance.look->written),
                       0);
}

} // namespace lanesmith
