description: Look at a decision in six ways, one at a time, after Edward de Bono.
triggers: [perspectives, group decision, balanced view, parallel thinking]
steps:
  - id: focus
    lens: blue
    guidance: Set the question.
    gate:
      answer:
        question: One that can be decided.
  - id: facts
    lens: white
    guidance: Lay out what is known.
    gate:
      answer:
        facts: { atLeast: 2, about: With sources. }
  - id: feelings
    lens: red
    guidance: React.
    gate:
      answer:
        reaction: Unjustified.
  - id: benefits
    lens: yellow
    guidance: Make the case for it before the case against.
    gate:
      answer:
        benefits: { atLeast: 2, about: With their mechanisms. }
  - id: risks
    lens: black
    guidance: Make the case against.
    gate:
      answer:
        risks: { atLeast: 2, about: With their triggers. }
  - id: options
    lens: green
    guidance: Keep the benefits and avoid the risks.
    gate:
      answer:
        options: { atLeast: 2, about: Changed or new proposals. }
