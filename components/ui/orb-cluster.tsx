import { Orb } from "./orb";

/** The product's one illustration: an orb of each pile, adrift. */
export function OrbCluster() {
  return (
    <div className="relative h-24 w-36">
      <Orb pile="want" size={56} className="absolute top-4 left-11 animate-drift" />
      <Orb pile="need" size={30} className="absolute top-14 left-2 animate-drift [animation-delay:-2s]" />
      <Orb pile="cut" size={20} className="absolute top-13 left-28 animate-drift [animation-delay:-4s]" />
      <Orb size={13} className="absolute top-3 left-5 animate-drift [animation-delay:-5.5s]" />
    </div>
  );
}
