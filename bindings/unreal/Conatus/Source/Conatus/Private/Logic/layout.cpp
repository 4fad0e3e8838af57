#include "Logic/layout.hpp"

namespace conatus::unreal {
namespace {

/// A point of the level, in an object's own frame.
Vec3 offset_from(const Pose& object, Point point) {
    const Point way{point.x - object.position.x, point.y - object.position.y,
                    point.z - object.position.z};
    return Space().to_position(unrotate(object.rotation, way));
}

}  // namespace

Result<> give_seats(Session& session, const Actor& object, const std::vector<Seat>& seats) {
    const Pose pose = object.pose();
    std::map<conatus_id, std::pair<std::vector<Vec3>, std::vector<Vec3>>> slots;
    for (const Seat& seat : seats) {
        const Result<SlotId> slot = find_id<SlotId>(session.scenario(), seat.slot);
        if (!slot) return slot.error();
        auto& [offsets, facings] = slots[slot->value];
        offsets.push_back(offset_from(pose, seat.pose.position));
        facings.push_back(
            Space::to_direction(unrotate(pose.rotation, forward_of(seat.pose.rotation))));
    }
    for (const auto& [slot, places] : slots) {
        Result<> given = session.world().set_seats(object.thing().as<Object>(), SlotId{slot},
                                                   places.first, places.second);
        if (!given) return given;
    }
    return {};
}

Result<> give_patrol_path(Session& session, const Actor& object, const std::vector<Point>& stops) {
    std::vector<Vec3> offsets;
    offsets.reserve(stops.size());
    for (const Point stop : stops) offsets.push_back(offset_from(object.pose(), stop));
    return session.world().set_patrol_path(object.thing().as<Object>(), offsets);
}

Result<> give_zone(Session& session, const std::string& name, Point low, Point high) {
    const Result<ZoneId> zone = find_id<ZoneId>(session.scenario(), name);
    if (!zone) return zone.error();
    if (!*zone) return Error{Status::InvalidArgument, "its zone is not set"};
    std::string entry = *session.scenario().name_of(*zone);
    if (entry.find('.') != std::string::npos) entry = '"' + entry + '"';

    // A floor that lies a little below the box still counts.
    low.z -= 50;
    const Vec3 from = session.space().to_position(low), to = session.space().to_position(high);
    const std::pair<const char*, float> values[] = {{".from.x", from.x}, {".from.y", from.y},
                                                    {".from.z", from.z}, {".to.x", to.x},
                                                    {".to.y", to.y},     {".to.z", to.z}};
    for (const auto& [ending, value] : values) {
        const std::string path = "zones." + entry + ending;
        if (std::abs(*session.scenario().parameter(path) - value) < 1e-4) continue;
        Result<> set = session.world().set_parameter(path, value);
        session.refresh_scenario();
        if (!set) return set;
    }
    return {};
}

Result<> give_wall(Session& session, const std::string& area, const std::string& id,
                   const std::vector<Point>& corners) {
    const Result<Location> place = session.location_of({}, area);
    if (!place) return place.error();
    std::vector<Vec3> ends;
    for (size_t at = 1; at < corners.size(); ++at) {
        if (flat_distance(corners[at - 1], corners[at]) < 1) continue;
        ends.push_back(session.space().to_position(corners[at - 1]));
        ends.push_back(session.space().to_position(corners[at]));
    }
    const auto piece = static_cast<uint32_t>(session.world().key_from_text(id)->low);
    return session.world().set_walls(place->area, piece, ends);
}

Result<> give_mesh_tile(Session& session, int32_t x, int32_t y,
                        const std::vector<MeshPolygon>& polygons) {
    // A piece has one cost, so a tile is a piece for each power of two up to 128.
    constexpr uint32_t grades = 8, row_bits = 14, row_mask = (1U << row_bits) - 1;
    std::vector<Vec3> corners[grades];
    std::vector<uint32_t> sizes[grades];
    for (const MeshPolygon& polygon : polygons) {
        if (polygon.corners.size() < 3) continue;
        const auto grade = std::lround(std::log2(std::clamp<double>(polygon.cost, 1, 128)));
        for (const Point corner : polygon.corners)
            corners[grade].push_back(session.space().to_position(corner));
        sizes[grade].push_back(static_cast<uint32_t>(polygon.corners.size()));
    }
    // Saves hold the pieces, so their numbers must be the same in every run.
    const uint32_t tile =
        (static_cast<uint32_t>(x) & row_mask) << row_bits | (static_cast<uint32_t>(y) & row_mask);
    for (uint32_t grade = 0; grade < grades; ++grade) {
        Result<> given =
            session.world().set_polygons(AreaId{0}, tile * grades + grade, corners[grade],
                                         sizes[grade], static_cast<float>(1U << grade));
        if (!given) return given;
    }
    return {};
}

}  // namespace conatus::unreal
