import type { Category } from "@/lib/catalog/categories";

/**
 * Our category for each of OpenStreetMap's kinds of place. A brand of several kinds takes the first: Tesco is a
 * supermarket before it is a fuel station. Banks, cash machines and kinds that fit no category are left out.
 */
export const KINDS: [Category, string][] = [
  ["shopping", "department_store, variety_store, wholesale, general, catalogue"],
  ["groceries", "supermarket"],
  ["transport", "fuel"],
  [
    "groceries",
    "convenience, frozen_food, greengrocer, butcher, cheese, dairy, health_food, confectionery, chocolate, nuts",
  ],
  ["dining", "fast_food, restaurant, pub, bar, ice_cream, bakery, pastry, deli"],
  ["coffee", "cafe, coffee, tea"],
  ["alcohol", "alcohol, wine, beverages"],
  [
    "health",
    "pharmacy, optician, hearing_aids, medical_supply, nutrition_supplements, dentist, doctors, clinic, hospital",
  ],
  ["health", "laboratory, sample_collection, physiotherapist"],
  ["household", "chemist, laundry, dry_cleaning, cleaning"],
  [
    "home",
    "doityourself, hardware, furniture, houseware, interior_decoration, bed, kitchen, garden_centre, paint, trade",
  ],
  [
    "home",
    "tiles, flooring, carpet, lighting, household_linen, bathroom_furnishing, window_blind, appliance, country_store",
  ],
  ["home", "tool_hire, pest_control, plumber, candles"],
  ["clothing", "clothes, shoes, jewelry, watches, bag, fashion_accessories, leather"],
  ["electronics", "electronics, computer, hifi, camera, mobile_phone_accessories, electronics_repair"],
  ["bills", "telecommunication, energy_supplier, water_utility"],
  ["beauty", "cosmetics, perfumery, beauty, hairdresser, hairdresser_supply, massage"],
  ["fitness", "fitness_centre, sports_centre, sports, outdoor, bicycle"],
  ["books", "books"],
  [
    "entertainment",
    "cinema, theme_park, bowling_alley, amusement_arcade, trampoline_park, escape_game, video_games, music",
  ],
  ["hobbies", "craft, fabric, musical_instrument, games, model, fishing"],
  ["gambling", "bookmaker, lottery, casino, gambling, adult_gaming_centre"],
  ["kids", "toys, baby_goods, indoor_play"],
  ["childcare", "childcare, kindergarten"],
  ["education", "prep_school, language_school, music_school, driving_school"],
  ["pets", "pet, veterinary, animal_boarding"],
  ["gifts", "gift, florist, party"],
  [
    "transport",
    "services, car_repair, car_parts, tyres, car_wash, car, parking, charging_station, car_sharing, vehicle_inspection",
  ],
  ["travel", "hotel, motel, hostel, caravan_site, travel_agency, car_rental"],
  ["insurance", "insurance"],
  ["loans", "money_lender"],
  ["housing", "mortgage"],
  ["shopping", "second_hand, charity, stationery"],
];

/** The index lists these by who runs them, not by brand. */
export const OPERATED = ["parking", "car_sharing", "energy_supplier", "water_utility", "childcare"];
