// With no graphics card, painting an animation's frames costs more than all else that a test does.
// Here each one still starts and ends, but within a frame or two.
{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    return Object.assign(animate.apply(this, given), { playbackRate: 1000 });
  };

  // The styles' own animations never end: they show that the coach is at work.
  addEventListener("animationstart", ({ target }) => {
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation instanceof CSSAnimation) animation.pause();
    }
  });
}
