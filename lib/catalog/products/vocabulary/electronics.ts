import type { Family } from "../family";

export const ELECTRONICS: Family[] = [
  {
    name: "audio gear",
    category: "electronics",
    words: "audio, audio equipment, hifi, hi fi, sound gear, stereo",
    brands:
      "bose, jbl, sennheiser, audio technica, beyerdynamic, jabra, skullcandy, klipsch, bang and olufsen, bowers and wilkins, denon, soundcore, akg, fiio, focal, kef, edifier, marshall, harman kardon, shure, hifiman, audeze",
    durable: {
      headphones:
        "earbud, ear bud, earphone, headset, airpod, earpod, quietcomfort, 1000xm3, 1000xm4, 1000xm5, 1000xm6, galaxy bud, pixel bud, ~bud, beats studio, beats solo, beats fit, powerbeat, ~beats, shokz, in ear monitor, iem, kopfhorer, auriculares, ecouteur, nothing ear, linkbud, ath m50x, momentum 4, hd 600, dt 770",
      speaker:
        "loudspeaker, homepod, ~sonos, soundlink, echo dot, echo show, echo studio, amazon echo, nest audio, nest mini, jbl flip, jbl charge, boombox, megaboom, wonderboom, subwoofer, studio monitor, lautsprecher, stanmore, emberton, sonos era, sonos move, sonos roam, karaoke machine",
      soundbar: "sound bar, sonos arc, sonos beam, home theater system, surround sound system",
      turntable: "record player",
      amplifier: "av receiver, stereo receiver, headphone amp, dac, preamp",
      microphone: "mic, blue yeti, sm7b, sm58",
      "audio interface": "focusrite, mixing console",
      "music player": "mp3 player, walkman, ipod, cd player, ~radio",
    },
  },
  {
    name: "computers",
    category: "electronics",
    words:
      "computer gear, computer upgrade, pc part, pc upgrade, computer part, peripheral, computer hardware, computer, pc",
    brands:
      "dell, lenovo, asus, acer, hp, msi, logitech, razer, corsair, steelseries, gigabyte, alienware, hyperx, nvidia, amd, elgato",
    durable: {
      laptop:
        "macbook, chromebook, thinkpad, ideapad, zenbook, vivobook, ultrabook, notebook computer, notebook pc, laptop computer, laptop pc, dell xps, inspiron, galaxy book, elitebook, zephyrus, razer blade, surface laptop, macbook air, macbook pro, lenovo yoga, lenovo legion, lg gram, hp spectre, hp pavilion",
      "desktop computer":
        "imac, mac mini, mac studio, gaming pc, desktop pc, mini pc, gaming desktop, gaming computer, ~desktop",
      tablet:
        "~tablet, ipad, galaxy tab, fire hd, surface pro, android tablet, remarkable 2, drawing tablet, wacom, lenovo tab, xiaomi pad, oneplus pad, pixel tablet",
      "e-reader": "ereader, kindle, paperwhite, kobo, ebook reader",
      monitor: "ultrawide, studio display, computer display",
      keyboard: "keychron, mx key",
      mouse: "trackball, trackpad, mx master",
      webcam: "web cam, web camera",
      printer: "laserjet, ecotank, deskjet, officejet, scanner, label maker",
      "graphics card": "gpu, geforce, ~rtx, radeon, video card",
      processor: "~processor, cpu",
      motherboard: "mainboard",
      router:
        "mesh wifi, wifi system, modem, eero, wifi extender, access point, ethernet switch, network switch, wifi repeater, range extender",
      "network storage": "nas, synology",
      "docking station": "thunderbolt dock",
    },
    other: {
      "storage drive":
        "ssd, hard drive, hdd, solid state drive, nvme, flash drive, usb stick, thumb drive, memory card, sd card, microsd, microsdxc, sdxc",
      "computer component":
        "ddr4, ddr5, ~ram, power supply, cpu cooler, pc case, raspberry pi, arduino, keycap, stream deck",
    },
  },
  {
    name: "phones",
    category: "electronics",
    durable: {
      phone:
        "smartphone, iphone, cell phone, mobile phone, google pixel, ~pixel, ~galaxy, galaxy s22, galaxy s23, galaxy s24, galaxy s25, galaxy s26, galaxy z, oneplus, moto g, razr, redmi, fairphone, nothing phone, xperia, pixel 8, pixel 9, pixel 10",
    },
  },
  {
    name: "gadgets",
    category: "electronics",
    words: "electronics, tech, technology, gizmo, tech gear, smart home, wearable, device",
    brands:
      "apple, samsung, sony, lg, anker, belkin, xiaomi, huawei, panasonic, tp link, ugreen, motorola, best buy, newegg, mediamarkt",
    durable: {
      smartwatch:
        "smart watch, apple watch, galaxy watch, pixel watch, fitbit, fitness tracker, activity tracker, forerunner, fenix, ~garmin, gps watch, running watch, sport watch, oura ring, smart ring, whoop, amazfit, garmin venu, vivoactive, garmin instinct, coro, suunto",
      "security camera":
        "video doorbell, doorbell, ring doorbell, nest cam, indoor cam, outdoor cam, arlo, wyze cam",
      "dash cam": "dashcam, dash camera",
      thermostat: "ecobee",
      "smart lock": "",
      "smart glasses": "ray ban meta",
      "power station": "jackery, ecoflow, solar generator",
      calculator: "ti 84",
    },
    essential: {
      batteries:
        "~battery, aa battery, alkaline battery, performance battery, rechargeable battery, aaa battery, duracell, energizer, cr2032, coin cell",
      "printer ink": "ink cartridge, toner cartridge, ~ink, ink bottle",
    },
    accessories: {
      "device case":
        "~case, ~cover, ~sleeve, phone case, iphone case, ipad case, laptop sleeve, silicone case, clear case, otterbox, spigen, popsocket",
      "screen protector": "tempered glass, lens protector",
      charger: "charging station, charging pad, charging stand, power adapter, wall plug, charging block",
      cable:
        "~cord, usb hub, usb c hub, ~adapter, dongle, extension cord, power strip, surge protector, fm transmitter, bluetooth adapter, card reader, kvm switch",
      "power bank": "powerbank, portable charger, battery pack",
      "stand or mount": "~stand, ~mount, ~holder, wall mount, monitor arm, laptop stand, phone holder, riser",
      "watch band": "watch strap, ~strap, ~band, sport band",
      "mouse pad": "mousepad, desk mat, wrist rest",
      "remote control": "~remote",
      stylus: "apple pencil, s pen",
      "ear pads": "ear tip, earpad, ear cushion",
    },
    other: {
      "item tracker": "airtag, tile mate, smarttag",
      "smart lighting": "smart bulb, smart plug, philips hue, led strip, led strip light, govee, nanoleaf",
    },
  },
  {
    name: "home cinema",
    category: "electronics",
    words: "home theater, home theatre",
    brands: "tcl, hisense, vizio",
    durable: {
      TV: "television, bravia, ~oled, ~qled, smart tv, fire tv, roku tv, google tv, fernseher, televisor, mini led, uled, the frame tv",
      projector: "beamer",
      "streaming player":
        "fire tv stick, fire stick, streaming stick, chromecast, apple tv 4k, ~roku, streaming device, blu ray player",
    },
  },
  {
    name: "camera gear",
    category: "electronics",
    words: "photography gear, photo gear, photography equipment, camera equipment, photo equipment",
    brands:
      "canon, nikon, fujifilm, leica, sigma, tamron, olympus, dji, godox, manfrotto, smallrig, hasselblad, pentax, peak design, zeiss, viltrox",
    durable: {
      camera:
        "dslr, ~mirrorless, camera body, gopro, camcorder, action cam, ~eos, powershot, lumix, x100v, x100vi, sony alpha, ~instax, ~polaroid, insta360, osmo pocket, osmo action, kamera, x t5, x t4, x t30, a7 iv, a7 iii, a7c, a6400, a6700, zv e10, ricoh gr, nikon z6, nikon zf",
      "camera lens": "lens, nikkor",
      drone: "quadcopter, mavic, dji mini, dji air, dji avata",
      tripod: "monopod",
      gimbal: "",
      "photo lighting": "ring light, speedlight, speedlite, softbox, key light",
    },
    other: { "camera film": "35mm film, instant film, portra, instax film" },
  },
  {
    name: "gaming gear",
    category: "electronics",
    words: "gaming, gaming hardware",
    brands: "nintendo",
    durable: {
      "game console":
        "~console, gaming console, playstation, ps5, ps4, xbox, nintendo switch, switch oled, switch lite, steam deck, rog ally, legion go, gaming handheld, video game console",
      "VR headset":
        "meta quest, oculus, vision pro, psvr2, playstation vr2, virtual reality headset, mixed reality headset",
      controller: "gamepad, dualsense, dualshock, joy con, joystick, racing wheel",
    },
  },
];
