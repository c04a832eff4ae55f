@import java.math.BigDecimal
@import java.util.List
@import sg40k.explain.Words
@param String name
@param String colour
@param List<Double> shades
@param String unit
<p class="shades"><span class="label">${name}</span><span class="${colour}0">less</span>@for(int depth = 1; depth <= shades.size(); depth++)<span class="${colour}${depth}">${Words.plain(BigDecimal.valueOf(shades.get(depth - 1)))}${unit}+</span>@endfor</p>
