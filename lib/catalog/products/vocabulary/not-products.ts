/** Phrases that hold a product's name without naming a product. They hide the words inside them. */
export const NOT_PRODUCTS = `
  pet hair, flash sale, lightning deal, black friday, prime day, free shipping, credit card, debit card,
  emergency fund, down payment, water resistant, water repellent, dishwasher safe, microwave safe, oven safe,
  freezer safe, food grade, food safe, machine washable, battery life, battery powered, battery operated,
  sugar free, gluten free, dairy free, oil free, alcohol free, caffeine free, zero sugar, no sugar, low sugar,
  sea salt, rose gold, heart rate, full frame, king size, queen size, all in one, built in, crew neck, v neck,
  long sleeve, short sleeve, boot cut, memory foam, cast iron, stainless steel, tea tree, shea butter,
  old navy, banana republic, fruit of the loom, arm and hammer, honey can do, tractor supply, office depot,
  pottery barn, crate and barrel, bed bath, camera ready, table top, counter top, heavy duty, in bed, in the cart,
  big ticket, watch out, top rated, best seller, gift box, gift bag, travel size, family size, gift set,
  hd display, retina display, amoled display, lcd display, touch screen, backlit keyboard, sit stand, top up, top tier, pot luck, leather strap, steel strap, steel band, solid top, vacuum insulated, charging case`;
