import {
  ageProblem,
  AGES,
  GENDERS,
  MAX_NAME_GRAPHEMES,
  nameProblem,
  PROFILE_COLOURS,
  suggestName,
  tidyName,
  type Profile,
  type ProfileBook,
} from '../../../records/profiles.js';
import { capitalised, GENDER_LABELS } from '../../../records/wording.js';
import { ChoiceField } from '../../../terminal/widgets/choice-field.js';
import { TextField, type Field } from '../../../terminal/widgets/fields.js';
import { Form } from '../../../terminal/widgets/form.js';
import { NumberField } from '../../../terminal/widgets/number-field.js';
import { paletteOf, type Palette } from '../../../terminal/widgets/palette.js';

const USUAL_AGE = 6;

/** Makes a profile, or edits one. The page takes each colour as it is chosen. */
export class ProfileForm extends Form {
  protected readonly fields;
  private readonly name;
  private readonly gender;
  private readonly age;
  private readonly colour;

  constructor(
    private readonly book: ProfileBook,
    private readonly edited: Profile | undefined,
    private readonly onSaved: (profile: Profile) => void,
    cancel: () => void,
  ) {
    super(edited ? 'Current profile' : 'New profile', cancel);
    this.name = new TextField(
      'Name',
      edited?.name ?? suggestName(book.list()),
      !edited,
      MAX_NAME_GRAPHEMES,
    );
    this.gender = new ChoiceField(
      'Gender',
      edited?.gender ?? 'unsaid',
      GENDERS,
      (gender) => GENDER_LABELS[gender],
    );
    this.age = new NumberField('Age', edited?.age, { ...AGES, step: 1, usual: USUAL_AGE });
    this.colour = new ChoiceField('Colour', edited?.colour ?? 'blue', PROFILE_COLOURS, capitalised);
    this.fields = [this.name, this.gender, this.age, this.colour];
  }

  get palette(): Palette {
    return paletteOf({ colour: this.colour.value });
  }

  protected check(): [Field, string | null][] {
    const others = this.book.list().filter(({ id }) => id !== this.edited?.id);
    return [
      [this.name, nameProblem(tidyName(this.name.text), others)],
      [this.age, ageProblem(this.age.value)],
    ];
  }

  protected save(): void {
    const profile = {
      id: this.edited?.id ?? crypto.randomUUID(),
      name: tidyName(this.name.text),
      gender: this.gender.value,
      age: this.age.value,
      colour: this.colour.value,
    };
    void this.book.save(profile);
    this.onSaved(profile);
  }
}
