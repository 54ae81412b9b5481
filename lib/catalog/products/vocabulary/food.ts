import type { Family } from "../family";

export const FOOD: Family[] = [
  {
    name: "groceries",
    category: "groceries",
    essential: {
      "grocery order":
        "grocery, grocery delivery, weekly shop, food shop, ~food, ~produce, pantry staple, ~organic",
      milk: "oatmilk, oatly, fairlife, almondmilk, half and half, creamer, heavy cream, sour cream, whipping cream, milch, leche, lait",
      dairy:
        "cheese, cheddar, mozzarella, parmesan, feta, brie, yogurt, yoghurt, butter, margarine, kefir, gouda, ricotta, halloumi, skyr, ghee, cottage cheese, chobani, fage, yoplait, kerrygold, tillamook, land o lake",
      eggs: "",
      bread: "loaf, bagel, baguette, tortilla, pita, bun, sourdough, english muffin, naan, croissant, brot",
      fruit:
        "apples, gala apple, banana, ~orange, navel orange, lemon, lime, grape, berry, strawberry, blueberry, raspberry, avocado, mango, pear, peach, pineapple, melon, watermelon, clementine, mandarin, kiwi, raisin, ~cherry, ~plum, apricot, nectarine, grapefruit, pomegranate, blackberry, cranberry, fig, papaya, persimmon",
      vegetables:
        "veggie, tomato, potato, onion, garlic, carrot, broccoli, spinach, lettuce, kale, cucumber, bell pepper, mushroom, celery, zucchini, cabbage, cauliflower, corn, pea, salad, greens, asparagus, ginger, cilantro, basil, squash, eggplant, aubergine, courgette, leek, radish, beet, arugula, scallion, sprout, pumpkin, parsley, olives, edamame",
      meat: "chicken, beef, pork, turkey, lamb, bacon, sausage, ham, steak, mince, salami, hot dog, meatball, tofu, tempeh",
      fish: "salmon, tuna, shrimp, prawn, cod, sardine, tilapia, seafood, fish fillet",
      "rice and pasta": "rice, pasta, spaghetti, penne, macaroni, noodle, quinoa, couscous, ramen, fusilli",
      cereal: "oat, oatmeal, granola, muesli, porridge, cheerio, corn flake",
      "pantry staples":
        "flour, sugar, salt, ~pepper, black pepper, yeast, baking soda, baking powder, ~oil, olive oil, vegetable oil, canola oil, coconut oil, cooking oil, avocado oil, vinegar, spice, seasoning, cinnamon, cumin, paprika, honey, syrup, jam, peanut butter, nutella, sauce, ketchup, mustard, mayonnaise, mayo, salsa, hummus, pesto, dressing, pickle, tomato paste, vanilla extract, chia seed, cornstarch, breadcrumb, bouillon, marinara, tahini, miso, oregano, cocoa powder, pancake mix, sweetener, marmalade, applesauce, kimchi",
      "canned food":
        "bean, lentil, chickpea, soup, broth, chicken stock, baked bean, canned tomato, coconut milk",
      "frozen food": "frozen pizza, frozen meal, ready meal, dumpling, fish finger",
      nuts: "almond, cashew, walnut, peanut, pistachio, trail mix",
      water:
        "~water, spring water, sparkling water, bottled water, mineral water, drinking water, purified water, seltzer, lacroix, distilled water",
      juice: "lemonade",
      tea: "tea bag, teabag, matcha, chai, earl grey",
    },
  },
  {
    name: "snacks",
    category: "groceries",
    words: "junk food, sweet, treat, sugary drink",
    other: {
      candy:
        "chocolate, gummy bear, haribo, skittle, snicker, kit kat, reese, licorice, lollipop, chewing gum, truffle, chocolate bar, candy bar, marshmallow",
      chips: "crisp, dorito, cheeto, pringle, popcorn, pretzel, cracker, jerky",
      cookies: "biscuit, oreo, cake, brownie, donut, doughnut, muffin, pastry, pie",
      "ice cream": "gelato, sorbet",
      "snack bar": "granola bar, protein bar, energy bar, cereal bar, clif bar",
      soda: "cola, coke, pepsi, soft drink, energy drink, red bull, monster energy, monster ultra, celsius energy, mountain dew, dr pepper, gatorade, kombucha, root beer, ginger ale",
    },
  },
  {
    name: "coffee",
    category: "coffee",
    brands: "starbucks, dunkin, lavazza, illy, peet, folger",
    essential: {
      "coffee beans":
        "coffee, ground coffee, whole bean, instant coffee, coffee pod, coffee capsule, k cup, k cup pod, nespresso capsule, nespresso pod, ~vertuo pod, espresso bean, espresso capsule, ~dark roast, ~medium roast, kaffee",
    },
    other: {
      "coffee drink":
        "latte, cappuccino, ~espresso, americano, flat white, macchiato, frappuccino, cold brew, iced coffee, mocha",
    },
  },
  {
    name: "alcohol",
    category: "alcohol",
    words: "booze, liquor, spirits, drinking",
    other: {
      wine: "cabernet, sauvignon, merlot, pinot, chardonnay, riesling, malbec, rioja, shiraz, syrah, bordeaux, barolo, chianti, prosecco, champagne, veuve clicquot, moet, dom perignon, ~sake",
      beer: "lager, ale, ipa, stout, pilsner, hard cider, hard seltzer, guinness, heineken, budweiser, bud light, white claw",
      whisky:
        "whiskey, bourbon, ~scotch, single malt, macallan, glenfiddich, glenlivet, lagavulin, laphroaig, johnnie walker, jack daniel, jameson",
      "other spirits":
        "vodka, gin, rum, tequila, mezcal, cognac, brandy, liqueur, vermouth, aperol, campari, hennessy, ~cocktail, reposado, anejo, grappa, absinthe, bailey, don julio, casamigo, grey goose, soju",
    },
  },
  {
    name: "dining",
    category: "dining",
    brands: "domino, pizza hut, papa john, wendy, chick fil a, sweetgreen, panera, nando, seamless, wolt",
    words: "eating out, dining out, restaurant, eat out",
    other: {
      takeout:
        "takeaway, take out, food delivery, delivery order, !doordash, !uber eat, !ubereat, !grubhub, !deliveroo, !just eat, !postmate, fast food, mcdonald, chipotle, domino pizza, taco bell, kfc, burger king, !skipthedish, !menulog, !lieferando, !foodpanda, !swiggy, !zomato, !glovo",
      meal: "~meal, ~dinner, ~lunch, brunch, pizza, burger, cheeseburger, burrito, burrito bowl, poke bowl, taco, sushi, pad thai, curry, kebab, sandwich, fries, chicken wing, tasting menu, omakase, tikka masala, bubble tea, boba, sushi platter, bento, shawarma, biryani, dim sum, fried chicken, combo meal, nachos, pho, butter chicken, orange chicken, chicken tikka, chow mein, fried rice, lassi, gyro, quesadilla, pad see ew",
      "meal kit": "hellofresh, blue apron",
    },
  },
  {
    name: "tobacco",
    category: "other",
    words: "smoking, vaping, nicotine",
    other: {
      cigarettes: "cigar, marlboro",
      vape: "vape pen, e liquid, vape juice, juul, elf bar, nicotine pouch, zyn",
    },
  },
];
